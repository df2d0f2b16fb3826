-- Notes the questions that a case asks between two checks, so that a failed
-- check can be explained in the running game, with its own connectors and places.
-- luacheck: read globals tolua
local MAX_QUESTIONS, MAX_PLACES = 6, 12
local CHANGED = "The game has changed since the case asked, so the reason is not known. Ask inside the check."
local inspect = connectivity.inspect
local reasons, questions, lines, case_thread = {}, {}, {}, nil

local function tell(line)
  if not lines[line] then lines[line], lines[#lines + 1] = true, line end
end

local function position(tile) return ("(%d, %d)"):format(tile.nat_x, tile.nat_y) end

local function name_of(place)
  local kind = tolua.type(place)
  if kind == "City" then return place.name end
  return kind == "Unit" and place.utype:rule_name() .. " at " .. position(place.tile) or position(place)
end

local function list_of(tiles)
  local words = {}
  for i = 1, math.min(#tiles, MAX_PLACES) do words[i] = position(tiles[i]) end
  return #tiles == 0 and "none" or table.concat(words, ", ") .. (#tiles > MAX_PLACES and ", ..." or "")
end

-- With an answer, tells only a reason that agrees with the answer.
local function tell_why(via, player, place, answer)
  local why = connectivity.why(via, player, place)
  if answer == nil or answer == why.connected then tell(why.text) end
end

local function tell_reach(via, player, place)
  tell(("%s: the open tiles that %s reaches: %s."):format(via, name_of(place), list_of(connectivity.tiles(via, player, place))))
end

local function tell_way(via, player, a, b, answer)
  if answer ~= nil and answer ~= connectivity.connected(via, player, a, b) then return end
  local way = connectivity.route(via, player, a, b)
  if way then
    tell(("%s: %s is connected to %s, along %s."):format(via, name_of(a), name_of(b), list_of(way)))
  else
    tell(("%s: %s is not connected to %s."):format(via, name_of(a), name_of(b)))
    tell_reach(via, player, a)
  end
end

local function tell_why_or_way(via, player, a, b)
  if b then tell_way(via, player, a, b) else tell_why(via, player, a) end
end

local function tell_way_of_pair(via, player, a, b) tell_way(via, player, a, b) end
local function tell_why_of_place(via, player, place) tell_why(via, player, place) end
local function tell_own(place, via, other) tell_why_or_way(via, place.owner, place, other) end

-- Tells of the connectors that the rules of a unit type, building, action, output or effect ask about.
local function tell_rules(place, rule)
  for _, via in ipairs(inspect.connectors(rule, tolua.type(place) == "City" and "City" or "Local")) do
    pcall(tell_why, via, place.owner, place)
  end
end

local function note(explain)
  if coroutine.running() ~= case_thread then return end
  questions[#questions + 1] = explain
  if #questions > MAX_QUESTIONS then table.remove(questions, 1) end
end

-- What is compared to see whether an answer still stands
local function gist(answer)
  if type(answer) ~= "table" then return answer end
  return answer.text or #answer
end

-- A call that also notes its question. `selves` is 1 for a method, whose arguments Lua counts from the second.
local function watched(call, name, selves, explain)
  return function(...)
    local arguments, results = table.pack(...), table.pack(pcall(call, ...))
    if not results[1] then
      local function renamed(number) return ("#%d to '%s'"):format(math.max(tonumber(number) - selves, 1), name) end
      error((tostring(results[2]):gsub("#(%d+) to '%?'", renamed)), 2)
    end
    local answer = gist(results[2])
    note(function()
      if gist(call(table.unpack(arguments, 1, arguments.n))) ~= answer then return CHANGED end
      explain(table.unpack(arguments, 1, arguments.n))
    end)
    return table.unpack(results, 2, results.n)
  end
end

local function watch(module, name, explain) module[name] = watched(module[name], name, 0, explain) end

local function watch_method(kind, name, explain)
  inspect.wrap_method(kind, name, function(call) return watched(call, name, 1, explain) end)
end

-- Only the questions of this coroutine are the case's own. Callbacks run outside of it.
function reasons.start(thread, helpers)
  local req = helpers.req
  case_thread = thread
  watch_method("City", "connected_via", tell_own)
  watch_method("Unit", "connected_via", tell_own)
  watch_method("City", "turns_cut", tell_own)
  watch_method("Unit", "turns_cut", tell_own)
  watch_method("Tile", "connected_via", function(tile, via, player) tell_why(via, player, tile) end)
  watch_method("City", "connected_cities", function(city, via) tell_reach(via, city.owner, city) end)
  for name, explain in pairs({
    why = tell_why_of_place, far_ends = tell_why_of_place, tiles = tell_reach, distance = tell_why_or_way,
    connected = tell_way_of_pair, route = tell_way_of_pair, would_cut = tell_way_of_pair,
    chokepoints = tell_way_of_pair, missing_link = tell_way_of_pair,
  }) do
    watch(connectivity, name, explain)
  end
  for _, name in ipairs({"output", "can_build", "can_act"}) do watch(inspect, name, tell_rules) end
  watch(effects, "city_bonus", tell_rules)
  watch(effects, "unit_bonus", function(unit, _, effect) tell_rules(unit, effect) end)
  watch(helpers, "req", function(via, range, city, tile)
    local answer = req(via, range, city, tile)
    if range == "City" then
      tell_why(via, city.owner, city, answer)
    elseif inspect.has_own_far_ends(via) then
      tell_why(via, city.owner, tile or city.tile, answer)
    else
      tell_way(via, city.owner, tile or city.tile, city, answer)
    end
  end)
end

function reasons.note_refusal(unit, action) note(function() tell_rules(unit, action) end) end

function reasons.forget() questions = {} end

-- The lines that explain the questions since the last check
function reasons.explain()
  local asked, has_changed = questions, false
  questions, lines = {}, {}
  for _, explain in ipairs(asked) do
    -- A question fails if its city or unit is gone, or if its connector has no reason to give for that place.
    has_changed = select(2, pcall(explain)) == CHANGED or has_changed
  end
  if has_changed and #lines == 0 then tell(CHANGED) end
  return lines
end

return reasons
