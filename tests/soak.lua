-- Makes a game rough, for soak.py, which sets VIAS, LAST_TURN and PACE. Each
-- kind of event is logged when it comes to pass, so that the run can tell when
-- one never did.
local function note(event) log.normal("@ event %s", event) end
local function pick(list) return list[random(1, #list)] end

local function all_cities()
  local cities = {}
  for player in players_iterate() do
    for city in player:cities_iterate() do cities[#cities + 1] = city end
  end
  table.sort(cities, function(a, b) return a.id < b.id end)
  return cities
end

local function empty_land_near(city)
  local tiles = {}
  for tile in city.tile:square_iterate(3) do
    if tile:sq_distance(city.tile) > 2 and not tile:city() and tile:num_units() == 0
      and tile.terrain:class_name() == "Land" then
      tiles[#tiles + 1] = tile
    end
  end
  return #tiles > 0 and pick(tiles) or nil
end

local function terrain_of_the_world()
  local names = {}
  for tile in whole_map_iterate() do names[#names + 1] = tile.terrain.id end
  return table.concat(names, " ")
end

local function change_climate(kind, event)
  local before = terrain_of_the_world()
  edit.climate_change(kind, 20)
  if terrain_of_the_world() ~= before then note(event) end
end

local function explode(city, ground)
  local bomb = edit.create_unit(city.owner, ground, find.unit_type("Nuclear"), 0, nil, -1)
  if bomb and bomb:perform_action(find.action("Explode Nuclear"), ground) then
    for tile in ground:square_iterate(1) do
      if tile:has_extra("Fallout") or tile:has_extra("Pollution") then note("fallout") end
    end
  end
end

local function unleash_barbarians(ground)
  ground:unleash_barbarians()
  for player in players_iterate() do
    if player.nation:rule_name() == "Barbarian" and player:num_units() > 0 then note("barbarians") end
  end
end

local function split_largest_empire(cities)
  local largest = cities[1].owner
  for _, city in ipairs(cities) do
    if city.owner:num_cities() > largest:num_cities() then largest = city.owner end
  end
  if largest:civil_war(100) then note("civil war") end
end

local function ask_around(cities)
  local a, b, via = pick(cities), pick(cities), pick(VIAS)
  local connected = connectivity.connected(via, a.owner, a, b)
  assert((connectivity.route(via, a.owner, a, b) ~= nil) == connected)
  for _, tile in ipairs(connectivity.chokepoints(via, a.owner, a, b)) do
    assert(connectivity.would_cut(via, a.owner, a, b, tile))
  end
  local gap = connectivity.missing_link(via, a.owner, a, b)
  assert((gap ~= nil and #gap == 0) == (connectivity.distance(via, a.owner, a, b) ~= nil))
end

local civil_war_allowed = true
function allow_civil_war(allowed) civil_war_allowed = allowed end

function strike(turn)
  local cities = all_cities()
  if #cities == 0 then return end
  ask_around(cities)

  local step = turn % PACE == 0 and turn // PACE % 10
  local city = pick(cities)
  local ground = empty_land_near(city)
  if step == 2 then
    change_climate(edit.GLOBAL_WARMING, "global warming")
  elseif step == 4 then
    change_climate(edit.NUCLEAR_WINTER, "nuclear winter")
  elseif step == 5 and civil_war_allowed then
    split_largest_empire(cities)
  elseif ground and (step == 3 or step == 6) then
    explode(city, ground)
  elseif ground and step == 8 then
    unleash_barbarians(ground)
  end
end

function note_connection(_, _, connected) note(connected and "connection made" or "connection lost") end
function note_supply(_, _, connected) if not connected then note("supply lost") end end

-- The results of a call, or "?" if the connector has none to give.
local function try(call, ...)
  local ok, first, second = pcall(call, ...)
  return ok and (" %s/%s "):format(first, second) or "?"
end

function log_answers()
  for player in players_iterate() do
    local answers = {}
    for unit in player:units_iterate() do
      for _, via in ipairs(VIAS) do
        answers[#answers + 1] = unit.id .. via .. try(unit.connected_via, unit, via) .. try(unit.turns_cut, unit, via)
      end
    end
    table.sort(answers)
    for _, answer in ipairs(answers) do log.normal("@ answers %s", answer) end
  end
  for _, city in ipairs(all_cities()) do
    local answers = {}
    for _, via in ipairs(VIAS) do
      answers[#answers + 1] = string.format("%s%d", try(city.connected_via, city, via), #city:connected_cities(via))
        .. try(city.turns_cut, city, via) .. try(connectivity.stock, via, city.owner)
    end
    log.normal("@ answers %d %s", city.id, table.concat(answers))
  end
end

-- A slow turn has more than one pulse.
local is_saved = false

function save_at_last_turn()
  if game.current_turn() == LAST_TURN and not is_saved then
    is_saved = true
    log.normal("@ saving")
    log_answers()
    server.save("soak")
  end
end

signal.connect("turn_begin", "strike")
signal.connect("city_connection_changed", "note_connection")
signal.connect("unit_connection_changed", "note_supply")
signal.connect("pulse", "save_at_last_turn")
