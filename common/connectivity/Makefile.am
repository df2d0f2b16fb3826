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
	engine/cluster.c \
	engine/cluster.h \
	engine/cluster_grow.c \
	engine/cluster_grow.h \
	engine/cluster_repair.c \
	engine/cluster_repair.h \
	engine/digest.h \
	engine/int_vector.h \
	engine/labels.c \
	engine/labels.h \
	engine/lattice.c \
	engine/lattice.h \
	engine/link_map.c \
	engine/link_map.h \
	engine/modes.c \
	engine/modes.h \
	engine/reach.c \
	engine/reach.h \
	engine/results.c \
	engine/results.h \
	engine/search.c \
	engine/search.h \
	engine/sparse.h \
	engine/tile_set.h \
	live/capitals.c \
	live/capitals.h \
	live/changes.c \
	live/changes.h \
	live/dirty_set.h \
	live/knowledge.c \
	live/knowledge.h \
	live/passing_cut.c \
	live/passing_cut.h \
	live/requirement.c \
	live/requirement.h \
	live/upgrade.c \
	live/upgrade.h \
	live/what_if.c \
	live/what_if.h \
	network/audit.c \
	network/audit.h \
	network/candidates.c \
	network/candidates.h \
	network/change.h \
	network/chokepoint.c \
	network/chokepoint.h \
	network/far_end_rule.c \
	network/far_end_rule.h \
	network/far_ends.c \
	network/far_ends.h \
	network/goal_search.c \
	network/goal_search.h \
	network/invalidate.c \
	network/invalidate.h \
	network/map_source.h \
	network/naive.c \
	network/naive.h \
	network/network.c \
	network/network.h \
	network/network_set.c \
	network/network_set.h \
	network/notes.c \
	network/notes.h \
	network/places.c \
	network/places.h \
	network/records.h \
	network/retest.c \
	network/retest.h \
	network/verify.c \
	network/verify.h \
	network/view_set.c \
	network/view_set.h \
	network/viewer.c \
	network/viewer.h \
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
	rules/tile_reqs.h \
	rules/twin_types.c \
	rules/twin_types.h
