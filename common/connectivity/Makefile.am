## SPDX-License-Identifier: GPL-2.0-or-later
## Process this file with automake to produce Makefile.in

AUTOMAKE_OPTIONS = subdir-objects

noinst_LTLIBRARIES = libconnectivity.la

AM_CPPFLAGS = \
	-I$(top_srcdir)/utility \
	-I$(top_srcdir)/common \
	-I$(top_srcdir)/common/aicore \
	-I$(top_srcdir)/common/networking \
	-I$(top_srcdir)/dependencies/tinycthread

libconnectivity_la_SOURCES = \
	engine/cheapest.c \
	engine/cheapest.h \
	engine/cluster.c \
	engine/cluster.h \
	engine/cluster_grow.c \
	engine/cluster_notice.c \
	engine/cluster_private.h \
	engine/cluster_repair.c \
	engine/cut_tiles.c \
	engine/cut_tiles.h \
	engine/digest.h \
	engine/distances.c \
	engine/distances.h \
	engine/gauge.h \
	engine/ground.c \
	engine/ground.h \
	engine/int_vector.h \
	engine/labels.c \
	engine/labels.h \
	engine/lattice.c \
	engine/lattice.h \
	engine/modes.c \
	engine/modes.h \
	engine/reach.c \
	engine/reach.h \
	engine/rising_queue.c \
	engine/rising_queue.h \
	engine/shortcuts.c \
	engine/shortcuts.h \
	engine/sparse.h \
	engine/sweep.c \
	engine/sweep.h \
	engine/sweep_memo.c \
	engine/sweep_memo.h \
	engine/tile_set.h \
	engine/words.h \
	live/changes.c \
	live/changes.h \
	live/concerns.h \
	live/knowledge.c \
	live/knowledge.h \
	live/requirement.c \
	live/requirement.h \
	live/what_if.c \
	live/what_if.h \
	network/audit.c \
	network/audit.h \
	network/change.h \
	network/chart.h \
	network/chokepoint.c \
	network/chokepoint.h \
	network/cut_trials.c \
	network/cut_trials.h \
	network/extent.c \
	network/extent.h \
	network/far_end_rule.c \
	network/far_end_rule.h \
	network/far_ends.c \
	network/far_ends.h \
	network/far_ends_joined.c \
	network/far_ends_private.h \
	network/far_ends_within.c \
	network/measure.c \
	network/measure.h \
	network/netmap.c \
	network/netmap.h \
	network/network.c \
	network/network.h \
	network/places.c \
	network/places.h \
	network/records.h \
	network/retest.c \
	network/retest.h \
	network/upkeep.c \
	network/upkeep.h \
	network/verify.c \
	network/verify.h \
	network/view_set.c \
	network/view_set.h \
	rules/barrier.c \
	rules/barrier.h \
	rules/blockers.c \
	rules/blockers.h \
	rules/connector.c \
	rules/connector.h \
	rules/connector_keys.c \
	rules/connector_keys.h \
	rules/connector_req.c \
	rules/connector_req.h \
	rules/connector_rules.c \
	rules/connector_rules.h \
	rules/effect_context.c \
	rules/effect_context.h \
	rules/far_end_kind.c \
	rules/far_end_kind.h \
	rules/key_text.c \
	rules/key_text.h \
	rules/native_test.h \
	rules/native_tiles.c \
	rules/native_tiles.h \
	rules/nesting.c \
	rules/nesting.h \
	rules/passage.c \
	rules/passage.h \
	rules/relation.c \
	rules/relation.h \
	rules/req_wire.c \
	rules/req_wire.h \
	rules/rules_text.c \
	rules/rules_text.h \
	rules/tile_reqs.c \
	rules/tile_reqs.h
