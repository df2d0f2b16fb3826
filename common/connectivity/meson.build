# SPDX-License-Identifier: GPL-2.0-or-later

connectivity_common = files(
  'audit.c',
  'changes.c',
  'chokepoint.c',
  'cluster.c',
  'cluster_grow.c',
  'cluster_repair.c',
  'cluster_watch.c',
  'connector.c',
  'connector_req.c',
  'far_ends.c',
  'ground.c',
  'labels.c',
  'lattice.c',
  'native_tiles.c',
  'netmap.c',
  'network.c',
  'passage.c',
  'rules_text.c',
  'ways.c',
)
