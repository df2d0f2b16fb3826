-- Counts how the AIs of one game do, for advisor.py, which sets ADVISED (by the
-- players' names) and LAST_TURN. It runs in the lab server.
local VIA, FIRST_COUNTED_TURN, SAMPLE_TURNS, LATE_TURNS = "Trade Network", 21, 5, 10
local has_network, has_hunger = game.rulesetdir() ~= "civ2civ3", game.rulesetdir() == "logistics"
local counts, had_way_back, late = {}, {}, nil

local function add(name, amount) counts[name] = (counts[name] or 0) + (amount == nil and 1 or amount) end
local function side(player) return ADVISED[player.name] and "with_" or "without_" end

local function rivals()
  local players = {}
  for player in players_iterate() do
    if ADVISED[player.name] ~= nil then players[#players + 1] = player end
  end
  return players
end

local function count_network(player)
  local capital = player:primary_capital()
  for city in player:cities_iterate() do
    if capital and city ~= capital then
      local connected = city:connected_via(VIA)
      if connected or connectivity.missing_link(VIA, player, city, capital) then
        add(side(player) .. "possible")
        add(side(player) .. "off", connected and 0 or 1)
      end
    end
  end
end

-- A unit had a way back if it could reach its supply in the turns that it had, when it was first cut off.
local function note_pockets(player)
  for u in player:units_iterate() do
    if u:turns_cut("Supply") == 0 then
      had_way_back[u.id] = nil
    elseif had_way_back[u.id] == nil then
      had_way_back[u.id] = (lab.way_back(u) or math.huge) <= 6
    end
  end
end

local function count_empire(player)
  add(side(player) .. "score", player:civilization_score())
  add("cities", player:num_cities())
  local number = 1
  while find.tech_type(number) do
    if player:knows_tech(find.tech_type(number)) then add("techs") end
    number = number + 1
  end
end

function take_census(turn)
  lab.no_time_limit()
  local before = lab.seconds()
  for _, player in ipairs(rivals()) do
    if has_network and turn >= FIRST_COUNTED_TURN and turn % SAMPLE_TURNS == 0 then count_network(player) end
    if has_hunger then note_pockets(player) end
    if turn == LAST_TURN then count_empire(player) end
  end
  if late then late.all = late.all + lab.seconds() - before end
  if turn == LAST_TURN - LATE_TURNS then late = {all = lab.seconds(), advisor = lab.advisor_seconds()} end
  if turn == LAST_TURN then
    add("late_seconds", lab.seconds() - late.all)
    add("advisor_seconds", lab.advisor_seconds() - late.advisor)
    for name, count in pairs(counts) do log.normal("@ census %s %f", name, count) end
  end
end

function note_transfer(_, _, _, reason)
  if reason == "conquest" then add("conquests") end
end

function note_loss(u, owner, reason)
  if ADVISED[owner.name] ~= nil and not u.utype:has_flag("NonMil") and reason ~= "used" then
    add("losses")
    if reason == "hp_loss" and had_way_back[u.id] then add("starved") end
  end
end

function note_unit(u)
  if #connectivity.inspect.connectors(u.utype:rule_name(), "City") > 0 then add("resource_units") end
  if u.utype:rule_name() == "Supply Wagon" then add("wagons") end
end

function note_siege(_, via, connected)
  if via == "Stores" and not connected then add("sieges") end
end

for _, player in ipairs(rivals()) do
  if not ADVISED[player.name] then lab.advisor_off(player) end
end
signal.connect("turn_begin", "take_census")
signal.connect("city_transferred", "note_transfer")
signal.connect("unit_lost", "note_loss")
signal.connect("unit_built", "note_unit")
signal.connect("city_connection_changed", "note_siege")
