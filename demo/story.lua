-- SPDX-License-Identifier: GPL-2.0-or-later
-- Lays out a small empire, and puts it through a pillage, a blockade and a
-- repair. demo.py shows the lines that start with "@".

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
local LEFT, TOP, VIA = 4, 8, "Road to Capital"

local romans, zulus = find.player("Caesar"), find.player("Shaka")
local cities = {}

---@param x integer Within the drawing, from 1
---@param y integer
local function tile_at(x, y) return find.tile(LEFT + x, TOP + y) end

---@param kind string
local function new_unit(player, tile, kind, home)
  return assert(edit.create_unit(player, tile, find.unit_type(kind), 0, home, -1))
end

---@param action string
local function order(unit, action, ...) assert(unit:perform_action(find.action(action), ...), action) end

local function disband_all(player)
  for unit in player:units_iterate() do unit:kill("editor", nil) end
end

local function clear_ground()
  for tile in whole_map_iterate() do
    local x, y = tile.nat_x - LEFT, tile.nat_y - TOP
    local inside = x >= -1 and x <= #DRAWING[1] + 1 and y >= 0 and y <= #DRAWING + 1
    if inside then tile:change_terrain(find.terrain("Plains")) end
    tile:remove_extra("River")
    if inside then tile:create_extra("Irrigation") end
  end
end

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
  clear_ground()
  for y, row in ipairs(DRAWING) do
    for x in row:gmatch("()=") do tile_at(x, y):create_extra("Road") end
  end
  -- Without a city the Zulus would be out of the game.
  assert(edit.create_city(zulus, tile_at(25, 7), "Ulundi"))
  for i, letter in ipairs(ORDER) do cities[i] = found_city(letter) end
  disband_all(zulus)
  edit.change_gold(romans, 1000)
  order(new_unit(romans, tile_at(18, 2), "Caravan", cities[1]), "Establish Trade Route", cities[4])
end

---@return string
local function symbol(tile)
  if tile:city() then return tile:city().name:sub(1, 1) end
  for unit in tile:units_iterate() do
    if unit.owner == zulus then return "Z" end
  end
  return tile:has_extra("Road") and "=" or "."
end

---Let the cities work for a turn, then report.
---@param title string
local function scene(title)
  disband_all(romans)
  coroutine.yield()
  log.normal("@scene %s", title)
  for y, row in ipairs(DRAWING) do
    local symbols = {}
    for x = 1, #row do symbols[x] = symbol(tile_at(x, y)) end
    log.normal("@map %s", table.concat(symbols, " "))
  end
  for _, city in ipairs(cities) do
    log.normal("@city %s %s %d", city.name, tostring(city:connected_via(VIA)), effects.city_bonus(city, "Traderoute_Pct"))
  end
  server.save("turn" .. math.tointeger(game.current_turn()))
end

local story = coroutine.create(function()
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

function demo_pulse()
  if coroutine.status(story) ~= "dead" then assert(coroutine.resume(story)) end
end
signal.connect("pulse", "demo_pulse")
