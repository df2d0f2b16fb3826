dnl SPDX-License-Identifier: GPL-2.0-or-later
AC_INIT([freeciv-connectedvia],
  m4_esyscmd_s([sed -n 's/^.define CONNECTEDVIA_VERSION "\(.*\)"/\1/p' server/connectivity/text/patch_version.h]))
AC_CONFIG_SRCDIR([patches/series])
AC_CONFIG_AUX_DIR([build-aux])

dnl Apart from a distribution's own Freeciv, unless told otherwise.
AC_PREFIX_DEFAULT([/opt/freeciv-connectedvia])

AS_CASE(["$PWD$srcdir$prefix"], [*[[\ \'\"]]*],
  [AC_MSG_ERROR([Freeciv cannot be built in, or installed to, a path with a space or a quote in it. Use another folder.])])

AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])
AC_PROG_CC
AM_PATH_PYTHON([3.10])
AC_CHECK_PROG([CCACHE], [ccache], [ccache])

AC_ARG_WITH([freeciv-source],
  [AS_HELP_STRING([--with-freeciv-source=TARBALL|DIR],
    [Freeciv 3.2.6, in upstream's or Debian's form (default: a per-user cache, then Debian's source package)])],
  [test -e "$withval" || AC_MSG_ERROR([--with-freeciv-source: $withval does not exist])
   FREECIV_SOURCE=$(realpath "$withval")],
  [FREECIV_SOURCE=])
AC_SUBST([FREECIV_SOURCE])
AC_ARG_VAR([FREECIV_CONFIGURE_FLAGS], [further arguments for Freeciv's own configure, such as --enable-fcdb=sqlite3])

PKG_CHECK_MODULES([FREECIV_DEPS], [lua5.4 zlib libcurl icu-uc sqlite3], [],
  [AC_MSG_ERROR([$FREECIV_DEPS_PKG_ERRORS
Freeciv's libraries are missing. On Debian, run ./quickstart deps])])
PKG_CHECK_MODULES([CHECK], [check], [],
  [AC_MSG_WARN([the Check library is missing: "make check" will not build])])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
