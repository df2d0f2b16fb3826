## SPDX-License-Identifier: GPL-2.0-or-later
## Process this file with automake to produce Makefile.in

noinst_LTLIBRARIES = libconnectivity.la

AM_CPPFLAGS = \
	-I$(top_srcdir)/utility \
	-I$(top_srcdir)/common \
	-I$(top_srcdir)/common/aicore \
	-I$(top_srcdir)/common/networking \
	-I$(top_srcdir)/dependencies/tinycthread

libconnectivity_la_SOURCES = \
	audit.c \
	audit.h \
	changes.c \
	changes.h \
	chokepoint.c \
	chokepoint.h \
	cluster.c \
	cluster.h \
	cluster_grow.c \
	cluster_private.h \
	cluster_repair.c \
	cluster_watch.c \
	connector.c \
	connector.h \
	connector_req.c \
	connector_req.h \
	far_ends.c \
	far_ends.h \
	ground.c \
	ground.h \
	int_vector.h \
	labels.c \
	labels.h \
	lattice.c \
	lattice.h \
	native_tiles.c \
	native_tiles.h \
	netmap.c \
	netmap.h \
	network.c \
	network.h \
	passage.c \
	passage.h \
	rules_text.c \
	rules_text.h \
	ways.c \
	ways.h
