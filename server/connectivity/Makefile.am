## SPDX-License-Identifier: GPL-2.0-or-later
## Process this file with automake to produce Makefile.in

AUTOMAKE_OPTIONS = subdir-objects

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
	advisor/link_advisor.c \
	advisor/link_advisor.h \
	advisor/link_value.c \
	advisor/link_value.h \
	api_args.c \
	api_args.h \
	api_connectivity.c \
	api_connectivity.h \
	api_inspect.c \
	api_inspect.h \
	api_near_end.c \
	api_near_end.h \
	client/mirror.c \
	client/mirror.h \
	client/mirror_goods.c \
	client/mirror_goods.h \
	client/native_wire.c \
	client/native_wire.h \
	client/news.c \
	client/news.h \
	command/command_args.c \
	command/command_args.h \
	command/network_command.c \
	command/network_command.h \
	command/picture.c \
	command/picture.h \
	command/request.c \
	command/request.h \
	command/svg_canvas.c \
	command/svg_canvas.h \
	lifecycle.c \
	lifecycle.h \
	play/city_answers.c \
	play/city_answers.h \
	play/detour.c \
	play/detour.h \
	play/refusal.c \
	play/refusal.h \
	play/stranded.c \
	play/stranded.h \
	play/work_guard.c \
	play/work_guard.h \
	ruleset/barrier_load.c \
	ruleset/barrier_load.h \
	ruleset/class_hint.c \
	ruleset/class_hint.h \
	ruleset/connector_check.c \
	ruleset/connector_check.h \
	ruleset/connector_load.c \
	ruleset/connector_load.h \
	ruleset/connector_loops.c \
	ruleset/connector_loops.h \
	ruleset/key_load.c \
	ruleset/key_load.h \
	ruleset/native_load.c \
	ruleset/native_load.h \
	ruleset/req_check.c \
	ruleset/req_check.h \
	ruleset/req_load.c \
	ruleset/req_load.h \
	ruleset/req_place.c \
	ruleset/req_place.h \
	ruleset/rs_keys.c \
	ruleset/rs_keys.h \
	ruleset/rs_origin.c \
	ruleset/rs_origin.h \
	ruleset/rs_section.c \
	ruleset/rs_section.h \
	ruleset/ruleset_warn.c \
	ruleset/ruleset_warn.h \
	ruleset/unread.c \
	ruleset/unread.h \
	search/allowance.c \
	search/allowance.h \
	search/cut.c \
	search/cut.h \
	search/explain.c \
	search/explain.h \
	search/known_map.c \
	search/known_map.h \
	search/missing_link.c \
	search/missing_link.h \
	search/route.c \
	search/route.h \
	search/trip.h \
	settle.c \
	settle.h \
	text/name_hint.c \
	text/name_hint.h \
	text/safe_text.c \
	text/safe_text.h
