-- Members, units as far ends, grace, numbers and stocks, written out naively
-- from the manual, for the connectors of test_model.py.
-- It follows random_edits.lua, and asks the server only about plain ways.
local PLAYERS = {Ann, Bob, Cid}
local GRACE = {Stores = 2, Leash = 1, Fed = 2}
local YIELD, USES = 2, {Warriors = 1, Trireme = 2}
local records, seen = {}, {}
local function pick(list) return list[math.random(#list)] end
local function note(event) seen[event] = true end

local function are_friends(a, b) return (a == Cid) == (b == Cid) end

local function places_of(player)
  local places = {}
  for city in player:cities_iterate() do places[#places + 1] = city end
  for u in player:units_iterate() do places[#places + 1] = u end
  return places
end

local function record_of(place, via)
  local key = ("%d %s %s"):format(place.id, place.owner.name, via)
  records[key] = records[key] or {turns = 0, had_way = false}
  return records[key]
end

local function in_grace(place, via)
  local record = record_of(place, via)
  return record.had_way and record.turns < GRACE[via]
end

-- The tiles within two steps that pass a test and have a road home
local function relays(place, test)
  local found = {}
  for _, tile in ipairs(connectivity.tiles("Walk", place.owner, place)) do
    if test(tile) and tile:connected_via("Line", place.owner) then found[#found + 1] = tile end
  end
  return found
end

local function wagons(place)
  return relays(place, function(tile)
    for u in tile:units_iterate() do
      if u.utype:rule_name() == "Explorer" and are_friends(u.owner, place.owner) then return true end
    end
    return false
  end)
end

local function depots(place) return relays(place, function(tile) return tile:has_extra("Airbase") end) end

local HAS_WAY = {}
function HAS_WAY.Stores(place) return place:connected_via("Trade") end
function HAS_WAY.Leash(u)
  local home = u:get_homecity()
  return home ~= nil and connectivity.connected("Walk", u.owner, u, home)
end
function HAS_WAY.Fed(u) return in_grace(u, "Leash") or HAS_WAY.Leash(u) or #wagons(u) > 0 or #depots(u) > 0 end

local function vias_of(place) return tolua.type(place) == "City" and {"Stores"} or {"Stores", "Leash", "Fed"} end

local function each_record(call)
  for _, player in ipairs(PLAYERS) do
    for _, place in ipairs(places_of(player)) do
      for _, via in ipairs(vias_of(place)) do call(place, via, record_of(place, via)) end
    end
  end
end

local function look()
  each_record(function(place, via, record)
    if HAS_WAY[via](place) then record.turns, record.had_way = 0, true end
  end)
end

-- Before the server's count, which can end the grace of a city that a wagon rests on
function count_turns()
  local cut = {}
  look()
  each_record(function(place, via, record) cut[record] = not HAS_WAY[via](place) end)
  for record, is_cut in pairs(cut) do record.turns = record.turns + (is_cut and 1 or 0) end
end
signal.connect("turn_begin", "count_turns")

local function agree(what, place, got, want)
  assert(got == want, ("%s of %s: %s, not %s"):format(what, place.id, got, want))
end

local function compare_turns()
  each_record(function(place, via, record)
    local has_way = HAS_WAY[via](place)
    agree(via, place, place:connected_via(via), has_way or in_grace(place, via))
    agree("turns of " .. via, place, place:turns_cut(via), has_way and 0 or record.turns)
    if not has_way and record.had_way then note(via .. (in_grace(place, via) and " in grace" or " run out")) end
  end)
end

local function bonus(city, number) return effects.city_bonus(city, "User_Effect_" .. number) end

local function compare_cities(player)
  local connected = 0
  for city in player:cities_iterate() do
    local far_ends, steps, cost = connectivity.far_ends("Iron", player, city), nil, nil
    for _, tile in ipairs(far_ends) do
      local its_steps, its_cost = connectivity.distance("Iron", player, city, tile)
      steps, cost = math.min(its_steps, steps or its_steps), math.min(its_cost, cost or its_cost)
    end
    agree("count", city, bonus(city, 2), math.min(#far_ends, 5))
    agree("steps and cost", city, bonus(city, 3), math.min((steps or 0) // 2, 9) + 100 * math.min(cost or 0, 30))
    agree("wagons", city, places(connectivity.far_ends("Wagon", player, city)), places(wagons(city)))
    agree("depots", city, places(connectivity.far_ends("Depot", player, city)), places(depots(city)))
    connected = connected + (city:connected_via("Stores") and 1 or 0)
    if #wagons(city) > 0 then note("wagon") end
    if #depots(city) > 0 then note("depot") end
    if (steps or 0) > 1 then note("distance") end
  end
  agree("nation", player, player:connected_via("Stores"), connected >= 2)
  note(connected >= 2 and "nation" or "no nation")
end

local function compare_stocks()
  local reached, own, use, spare = {}, {}, {}, {}
  for i, player in ipairs(PLAYERS) do
    reached[i], own[i], use[i] = {}, 0, 0
    for city in player:cities_iterate() do
      for _, tile in ipairs(connectivity.far_ends("Iron", player, city)) do reached[i][tile.id] = tile.owner end
    end
    for _, holder in pairs(reached[i]) do own[i] = own[i] + (holder == player and YIELD or 0) end
    for u in player:units_iterate() do use[i] = use[i] + (USES[u.utype:rule_name()] or 0) end
    spare[i] = math.max(own[i] - use[i], 0)
  end

  for i, player in ipairs(PLAYERS) do
    local stock, lack = own[i], math.max(use[i] - own[i], 0)
    for j, lender in ipairs(PLAYERS) do
      local shared = 0
      for id, holder in pairs(reached[i]) do
        if j ~= i and holder == lender and reached[j][id] then shared = shared + YIELD end
      end
      local offer = math.min(shared, spare[j])
      local taken = math.min(offer, lack)
      stock, lack, spare[j] = stock + offer, lack - taken, spare[j] - taken
      if offer > 0 then note("loan") end
    end
    agree("stock and use", player, ("%d/%d"):format(connectivity.stock("Iron", player)), ("%d/%d"):format(stock, use[i]))
    agree("shortage", player, effects.player_bonus(player, "User_Effect_4"), math.min(math.max(use[i] - stock, 0), 9))
    if use[i] > stock then note("shortage") end
  end
end

local function tile_near_city()
  local tile = pick(places_of(pick(PLAYERS))).tile
  return T(math.max(0, math.min(15, tile.nat_x + math.random(-2, 2))), math.max(0, math.min(15, tile.nat_y + math.random(-2, 2))))
end

local function flip_extra()
  local tile, extra = tile_near_city(), pick({"Road", "Road", "Road", "Airbase", "Railroad"})
  if tile:has_extra(extra) then
    tile:remove_extra(extra)
  elseif tile.terrain:class_name() == "Land" and not tile:city() then
    tile:create_extra(extra)
  end
end

local function recruit()
  local place = pick(places_of(pick(PLAYERS)))
  if tolua.type(place) == "City" then
    edit.create_unit(place.owner, place.tile, find.unit_type(pick({"Warriors", "Explorer"})), 0, place, -1)
  elseif math.random(3) == 1 then
    place:kill("editor", nil)
  end
end

local function march()
  local place, tile = pick(places_of(pick(PLAYERS))), tile_near_city()
  if tolua.type(place) == "Unit" and tile:num_units() == 0 and not tile:city() and place.utype:can_exist_at_tile(tile) then
    edit.unit_teleport(place, tile, nil, false, false, false, false, false)
  end
end

-- Each call is one command, and so has one safe point after it.
function edit_and_compare()
  lab.no_time_limit()
  look()
  pick({flip_extra, flip_extra, recruit, march, march, march, function() edit_only(1) end})()
  look()
  if math.random(3) == 1 then
    compare_turns()
    compare_cities(pick(PLAYERS))
    compare_stocks()
  end
end

function events_seen()
  local events = {}
  for event in pairs(seen) do events[#events + 1] = event end
  table.sort(events)
  return table.concat(events, ", ")
end
