-- SPDX-License-Identifier: GPL-2.0-or-later
-- What the demo's stories share. demo.py shows the lines that start with "@".

local LEFT, TOP = 4, 8

stage = {romans = find.player("Caesar"), zulus = find.player("Shaka")}

---@param x integer Within the drawing, from 1
---@param y integer
function stage.tile(x, y) return find.tile(LEFT + x, TOP + y) end

---@param kind string
function stage.unit(player, tile, kind, home)
  return assert(edit.create_unit(player, tile, find.unit_type(kind), 0, home, -1))
end

---@param action string
function stage.order(unit, action, ...) assert(unit:perform_action(find.action(action), ...), action) end

function stage.disband_all(player)
  for unit in player:units_iterate() do unit:kill("editor", nil) end
end

---Make plains of the drawing and its rim, and lay its roads.
---@param drawing string[]
function stage.lay_ground(drawing)
  for tile in whole_map_iterate() do
    local x, y = tile.nat_x - LEFT, tile.nat_y - TOP
    local inside = x >= -1 and x <= #drawing[1] + 1 and y >= 0 and y <= #drawing + 1
    if inside then tile:change_terrain(find.terrain("Plains")) end
    tile:remove_extra("River")
    if inside then tile:create_extra("Irrigation") end
  end
  for y, row in ipairs(drawing) do
    for x in row:gmatch("()=") do stage.tile(x, y):create_extra("Road") end
  end
end

---@return string
local function symbol(tile)
  if tile:city() then return tile:city().name:sub(1, 1) end
  local unit = tile:units_iterate()()
  if unit then return unit.owner == stage.zulus and "Z" or unit.utype:rule_name():sub(1, 1) end
  return tile:has_extra("Road") and "=" or "."
end

---Start the report of a scene.
---@param title string
---@param drawing string[]
function stage.show(title, drawing)
  log.normal("@scene %s", title)
  for y, row in ipairs(drawing) do
    local symbols = {}
    for x = 1, #row do symbols[x] = symbol(stage.tile(x, y)) end
    log.normal("@map %s", table.concat(symbols, " "))
  end
end

local thread

function demo_pulse()
  if coroutine.status(thread) ~= "dead" then assert(coroutine.resume(thread)) end
end

---Play a story, in which coroutine.yield() lets a turn pass.
---@param story function
function stage.play(story)
  thread = coroutine.create(story)
  signal.connect("pulse", "demo_pulse")
end
