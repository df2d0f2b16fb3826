## SPDX-License-Identifier: GPL-2.0-or-later
## Process this file with automake to produce Makefile.in

noinst_LTLIBRARIES = libconnectivity_srv.la

AM_CPPFLAGS = \
	-I$(top_srcdir)/utility \
	-I$(top_srcdir)/common \
	-I$(top_srcdir)/common/aicore \
	-I$(top_srcdir)/common/networking \
	-I$(top_srcdir)/common/scriptcore \
	-I$(top_srcdir)/server \
	-I$(top_srcdir)/server/advisors \
	-I$(top_srcdir)/server/scripting \
	-I$(top_srcdir)/dependencies/tinycthread \
	$(LUA_CFLAGS) $(TOLUA_CFLAGS)

libconnectivity_srv_la_SOURCES = \
	api_connectivity.c \
	api_connectivity.h \
	cheapest.c \
	cheapest.h \
	city_watch.c \
	city_watch.h \
	command_args.c \
	command_args.h \
	connector_check.c \
	connector_check.h \
	connector_load.c \
	connector_load.h \
	connector_loops.c \
	connector_loops.h \
	detour.c \
	detour.h \
	explain.c \
	explain.h \
	known_map.c \
	known_map.h \
	link_advisor.c \
	link_advisor.h \
	link_value.c \
	link_value.h \
	mirror.c \
	mirror.h \
	mirror_goods.c \
	mirror_goods.h \
	missing_link.c \
	missing_link.h \
	name_hint.c \
	name_hint.h \
	native_load.c \
	native_load.h \
	native_wire.c \
	native_wire.h \
	network_command.c \
	network_command.h \
	picture.c \
	picture.h \
	refusal.c \
	refusal.h \
	req_load.c \
	req_load.h \
	request.c \
	request.h \
	route.c \
	route.h \
	rs_section.c \
	rs_section.h \
	safe_text.c \
	safe_text.h \
	settle.c \
	settle.h \
	stranded.c \
	stranded.h \
	svg_canvas.c \
	svg_canvas.h \
	work_guard.c \
	work_guard.h
