# SPDX-License-Identifier: GPL-2.0-or-later

connectivity_common = files(
  'engine/cheapest.c',
  'engine/cluster.c',
  'engine/cluster_grow.c',
  'engine/cluster_notice.c',
  'engine/cluster_repair.c',
  'engine/cut_tiles.c',
  'engine/ground.c',
  'engine/labels.c',
  'engine/lattice.c',
  'live/changes.c',
  'network/audit.c',
  'network/chokepoint.c',
  'network/far_ends.c',
  'network/netmap.c',
  'network/network.c',
  'rules/connector.c',
  'rules/connector_req.c',
  'rules/native_tiles.c',
  'rules/passage.c',
  'rules/rules_text.c',
)
