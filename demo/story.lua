-- SPDX-License-Identifier: GPL-2.0-or-later
-- Lays out a small empire, and puts it through a pillage, a blockade and a
-- repair.

local DRAWING = {
  "........................",
  ".R=======O======V.......",
  "....=.........=.........",
  "....=.........=....N....",
  "....=====A=====.........",
  "........................",
}
local NAMES = {R = "Roma", O = "Ostia", V = "Veii", A = "Antium", N = "Neapolis"}
local ORDER = {"R", "O", "A", "V", "N"}
local VIA = "Road to Capital"

local romans, zulus, tile_at, new_unit, order = stage.romans, stage.zulus, stage.tile, stage.unit, stage.order
local cities = {}

local function found_city(letter)
  for y, row in ipairs(DRAWING) do
    local x = row:find(letter, 1, true)
    if x then
      assert(edit.create_city(romans, tile_at(x, y), NAMES[letter]))
      local city = tile_at(x, y):city()
      for _ = 1, 3 do order(new_unit(romans, city.tile, "Settlers"), "Join City", city) end
      for _, name in ipairs({"Factory", "Mfg. Plant", "Temple"}) do city:create_building(find.building_type(name)) end
      return city
    end
  end
end

local function lay_out()
  stage.lay_ground(DRAWING)
  -- Without a city the Zulus would be out of the game.
  assert(edit.create_city(zulus, tile_at(25, 7), "Ulundi"))
  for i, letter in ipairs(ORDER) do cities[i] = found_city(letter) end
  stage.disband_all(zulus)
  edit.change_gold(romans, 1000)
  order(new_unit(romans, tile_at(18, 2), "Caravan", cities[1]), "Establish Trade Route", cities[4])
end

---Let the cities work for a turn, then report.
---@param title string
local function scene(title)
  stage.disband_all(romans)
  coroutine.yield()
  stage.show(title, DRAWING)
  for _, city in ipairs(cities) do
    log.normal("@city %s %s %d", city.name, tostring(city:connected_via(VIA)), effects.city_bonus(city, "Traderoute_Pct"))
  end
  server.save("turn" .. math.tointeger(game.current_turn()))
end

stage.play(function()
  lay_out()
  coroutine.yield()
  scene("Rome's roads. Neapolis has none.")

  local raider = new_unit(zulus, tile_at(7, 2), "Horsemen")
  order(raider, "Pillage", raider.tile, "Road")
  coroutine.yield()
  raider:kill("editor", nil)
  scene("Zulu raiders pillage the northern road. The southern one still holds.")

  new_unit(zulus, tile_at(12, 5), "Warriors")
  scene("Zulu Warriors (Z) block the southern road too.")

  local engineers = {}
  for i = 1, 4 do
    engineers[i] = new_unit(romans, tile_at(7, 2), "Engineers")
    order(engineers[i], "Build Road", engineers[i].tile, "Road")
  end
  coroutine.yield()
  scene("Roman Engineers repair the northern road.")
end)
