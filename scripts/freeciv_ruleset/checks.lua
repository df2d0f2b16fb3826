-- SPDX-License-Identifier: GPL-2.0-or-later
-- What a case's Lua can use. The names are kept in CASE, so that a ruleset's
-- own globals and these do not replace each other.
-- luacheck: read globals REASONS
CASE = setmetatable({}, {__index = _G})
local _ENV = CASE
local MAX_EXPLAINED = 5
local checks, failures = 0, 0

local function named(kind, name)
  return find[kind](name) or error(('no %s is named "%s"'):format(kind:gsub("_", " "), name), 0)
end

-- Freeciv's own calls pass over an unknown extra in silence.
local function known_extra(name)
  for _, known in ipairs(connectivity.inspect.names().extras) do
    if known:lower() == name:lower() then return name end
  end
  error(('no extra is named "%s"'):format(name), 0)
end

function T(x, y) return find.tile(x, y) end

function unit(player, kind, x, y)
  return edit.create_unit(player, T(x, y), named("unit_type", kind), 0, nil, -1)
    or error(("%s cannot be put at %d,%d"):format(kind, x, y), 0)
end

function build(city, name) city:create_building(named("building_type", name)) end
function raze(city, name) city:remove_building(named("building_type", name)) end
function learn(player, name) player:give_tech(named("tech_type", name), 0, false, "script") end
function put(x, y, ...) for _, name in ipairs({...}) do T(x, y):create_extra(known_extra(name)) end end
function has(x, y, extra) return T(x, y):has_extra(known_extra(extra)) end
function act(u, action, ...)
  local is_done = u:perform_action(named("action", action), ...)
  if not is_done then REASONS.note_refusal(u, action) end
  return is_done
end
function step(u, x, y) return act(u, "Unit Move", T(x, y)) end
function work(u, action, extra) return act(u, action, u.tile, extra) end
function next_turn() coroutine.yield() end

function output(city, kind) return (connectivity.inspect.output(city, kind)) end
function surplus(city, kind) return (select(2, connectivity.inspect.output(city, kind))) end
function can_build(city, name) return connectivity.inspect.can_build(city, name) end
function can_act(u, action, target, extra) return connectivity.inspect.can_act(u, action, target or u.tile, extra) end

-- Evaluates a real requirement, through an effect that the runner adds to the ruleset.
function req(via, range, city, tile)
  local bit = PROBES[via .. "/" .. range] or error("req() takes its connector and range in double quotes", 0)
  return effects.tile_bonus(tile or city.tile, city, nil, "User_Effect_1") & bit ~= 0
end

-- An array of tiles as "x,y x,y".
function places(tiles)
  local words = {}
  for i, tile in ipairs(tiles) do words[i] = ("%d,%d"):format(tile.nat_x, tile.nat_y) end
  return table.concat(words, " ")
end

-- Scripts have no debug library, but an error tells where a caller is.
local function place_in_case()
  for level = 3, 20 do
    local place = select(2, pcall(error, "", level)):match("case%.lua:%d+: ")
    if place then return place end
  end
  return ""
end

local is_playing = false

local function fail(text)
  log.normal("@ FAIL %s%s", place_in_case(), text)
  failures = failures + 1
  if is_playing and failures == 1 then server.save("failed") end
end

function check(what, got, want)
  checks = checks + 1
  if got ~= want then
    fail(("%s: got %s, want %s"):format(what, got, want))
    for _, line in ipairs(failures <= MAX_EXPLAINED and REASONS.explain() or {}) do log.normal("@ WHY %s", line) end
  end
  REASONS.forget()
end
function yes(what, got) check(what, got, true) end
function no(what, got) check(what, got, false) end

function raises(words, call, ...)
  local ok, problem = pcall(call, ...)
  check("error with " .. words, not ok and tostring(problem):find(words, 1, true) and true or tostring(problem), true)
end

function play_case(part)
  local test = coroutine.create(function()
    xpcall(part, function(problem) fail("Lua error: " .. tostring(problem):gsub("^%S+%.lua:%d+: ", "")) end)
    server.save("reloaded")
    log.normal("@ DONE %d", checks)
  end)
  -- "pulse" fires once a phase, where a human would be moving.
  function _G.case_pulse()
    if coroutine.status(test) ~= "dead" then assert(coroutine.resume(test)) end
  end
  is_playing = true
  REASONS.start(test, CASE)
  signal.connect("pulse", "case_pulse")
end

for player in players_iterate() do
  CASE[player.name] = player
  for city in player:cities_iterate() do CASE[city.name] = city end
end

-- Callbacks of the case's script.lua use the names too, and what a case defines is global.
for name, value in pairs(CASE) do
  if _G[name] == nil then _G[name] = value end
end
getmetatable(CASE).__newindex = _G
