-- Counts how the AIs of one game do, for advisor.py, which sets ADVISED (by the
-- players' names) and LAST_TURN. It runs in the lab server.
local VIA, MIDDLE_TURN, LATE_TURNS = "Trade Network", 75, 10
local has_network = game.rulesetdir() ~= "civ2civ3"
local counts, raided, late = {}, {}, nil

local function add(name, amount) counts[name] = (counts[name] or 0) + (amount == nil and 1 or amount) end
local function side(player) return ADVISED[player.name] and "with_" or "without_" end

local function rivals()
  local players = {}
  for player in players_iterate() do
    if ADVISED[player.name] ~= nil then players[#players + 1] = player end
  end
  return players
end

local function count_losses(player)
  for city in player:cities_iterate() do
    if has_network and not city:is_capital() and city:connected_via(VIA) then
      add("cuttable")
      if lab.output(city, VIA) < lab.output(city) then add("falling") end
    end
  end
end

local function count_empire(player)
  local capital = player:primary_capital()
  add(side(player) .. "score", player:civilization_score())
  for city in player:cities_iterate() do
    add("cities")
    add(side(player) .. "output", lab.output(city))
    if has_network and capital and city ~= capital then
      local connected = city:connected_via(VIA)
      if connected or connectivity.missing_link(VIA, player, city, capital) then add(side(player) .. "possible") end
      if connected then add(side(player) .. "connected") end
    end
  end
  local number = 1
  while find.tech_type(number) do
    if player:knows_tech(find.tech_type(number)) then add("techs") end
    number = number + 1
  end
end

local function count_wars()
  for _, player in ipairs(rivals()) do
    for _, other in ipairs(rivals()) do
      if ADVISED[player.name] and player ~= other and lab.at_war(player, other) and other:num_cities() > 1 then
        add("war_turns")
      end
    end
  end
end

function take_census(turn)
  lab.no_time_limit()
  count_wars()
  for _, player in ipairs(rivals()) do
    if turn == MIDDLE_TURN then count_losses(player) end
    if turn == LAST_TURN then count_empire(player) end
  end
  if turn == LAST_TURN - LATE_TURNS then late = {all = lab.seconds(), advisor = lab.advisor_seconds()} end
  if turn == LAST_TURN then
    add("late_seconds", lab.seconds() - late.all)
    add("advisor_seconds", lab.advisor_seconds() - late.advisor)
    for name, count in pairs(counts) do log.normal("@ census %s %f", name, count) end
  end
end

function note_cut(city, via, connected)
  local cause = not connected and not raided[city.id] and connectivity.why(via, city.owner, city).tile
  if cause and lab.is_raided(cause) then
    raided[city.id] = true
    add("raided")
  end
end

function note_transfer(_, _, _, reason)
  if reason == "conquest" then add("conquests") end
end

for _, player in ipairs(rivals()) do
  if not ADVISED[player.name] then lab.advisor_off(player) end
end
signal.connect("turn_begin", "take_census")
signal.connect("city_connection_changed", "note_cut")
signal.connect("city_transferred", "note_transfer")
