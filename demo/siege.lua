-- SPDX-License-Identifier: GPL-2.0-or-later
-- A siege in logistics: the ring closes, the stores run out, the garrison
-- weakens, and relief arrives.

local DRAWING = {
  "................",
  "................",
  ".R==========O...",
  "................",
  "................",
}
local TURNS_OF_YOUTH = 24

local romans, zulus = stage.romans, stage.zulus

local function wait(turns)
  for _ = 1, turns do coroutine.yield() end
end

---@param title string
local function scene(title, garrison)
  local city = garrison.tile:city()
  stage.show(title, DRAWING)
  log.normal("@siege %d %d %d", connectivity.inspect.output(city, "Food"),
    100 + effects.unit_bonus(garrison, nil, "Attack_Bonus"), effects.unit_bonus(garrison, nil, "Fortify_Defense_Bonus"))
  log.normal("@why %s", connectivity.why("Stores", romans, city).text)
end

stage.play(function()
  stage.lay_ground(DRAWING)
  assert(edit.create_city(romans, stage.tile(2, 3), "Roma"))
  assert(edit.create_city(zulus, stage.tile(16, 3), "Ulundi"))
  wait(TURNS_OF_YOUTH)
  assert(edit.create_city(romans, stage.tile(13, 3), "Ostia"))
  stage.disband_all(romans)
  stage.disband_all(zulus)

  local garrison = stage.unit(romans, stage.tile(13, 3), "Phalanx")
  scene("A Phalanx holds Ostia, at the end of the road from Roma.", garrison)

  local ring = {stage.unit(zulus, stage.tile(13, 2), "Archers"), stage.unit(zulus, stage.tile(13, 4), "Archers")}
  scene("Zulu Archers (Z) close the ring: each shuts the tiles beside it.", garrison)
  wait(5)
  scene("Five turns later, the stores have run out.", garrison)
  wait(4)
  scene("Four more, and the garrison has weakened.", garrison)

  local relief = stage.unit(romans, stage.tile(12, 1), "Alpine Troops")
  stage.order(relief, "Attack", ring[1].tile)
  scene("Relief (A) arrives, and breaks the ring.", garrison)
end)
