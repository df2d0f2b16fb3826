-- SPDX-License-Identifier: GPL-2.0-or-later
-- A siege in logistics: a line is cut, a unit is out of supply, and the line
-- is restored.

local DRAWING = {
  "................",
  ".R==========..U.",
  "................",
}
local TURNS_OF_GRACE = 20

local romans, zulus = stage.romans, stage.zulus

---@param title string
local function scene(title, legion)
  stage.show(title, DRAWING)
  log.normal("@unit %s %d %d", tostring(legion:connected_via("Land Supply")),
    100 + effects.unit_bonus(legion, nil, "Attack_Bonus"), math.max(0, effects.unit_bonus(legion, nil, "HP_Regen_2")))
  log.normal("@why %s", connectivity.why("Land Supply", romans, legion).text)
end

stage.play(function()
  stage.lay_ground(DRAWING)
  assert(edit.create_city(romans, stage.tile(2, 2), "Roma"))
  assert(edit.create_city(zulus, stage.tile(15, 2), "Ulundi"))
  for _ = 1, TURNS_OF_GRACE do coroutine.yield() end
  stage.disband_all(romans)
  stage.disband_all(zulus)

  local legion = stage.unit(romans, stage.tile(14, 2), "Legion")
  scene("A Roman Legion (L) besieges Ulundi, two steps from the end of its road.", legion)

  local raider = stage.unit(zulus, stage.tile(7, 3), "Horsemen")
  scene("Zulu Horsemen (Z) ride up beside the road behind it.", legion)

  local relief = stage.unit(romans, stage.tile(6, 2), "Cavalry")
  stage.order(relief, "Attack", raider.tile)
  scene("Roman Cavalry (C) ride them down.", legion)
end)
