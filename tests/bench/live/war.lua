-- Puts the empires of empires.lua at war, in alliances of five. Each player
-- gains resources, colonies, a fleet at large, raiders in enemy land, and wagons.
-- luacheck: read globals recruit found_harbour
local ALLIANCE, SHIPS, RAIDERS, WAGONS, CITY_SIZE = 5, 6, 4, 3, 4
local LUXURIES = {"Wine", "Silk", "Furs", "Gems", "Ivory"}
-- The rules of "logistics" spare young nations and cities.
local TURNS_PAST = 60
local fleets, armies, wagons = {}, {}, {}

local function player_of(number) return find.player("P" .. number) end
local function is_enemy(one, other) return one.id // ALLIANCE ~= other.id // ALLIANCE end
local function is_free(tile) return not tile:city() and tile:num_units() == 0 end
local function pick(list) return list[math.random(#list)] end

-- Before there are cities, as a treaty or a tech would refresh them all.
function declare_war()
  for player in players_iterate() do
    edit.give_tech(player, find.tech_type("Astronomy"), 0, false, "script")
    for other in players_iterate() do
      if player.id < other.id then lab.set_relation(player, other, is_enemy(player, other) and "War" or "Alliance") end
    end
  end
end

-- Four players of five have mined iron and two luxuries, beside their roads.
local function place_resources(player, land)
  local roads = {}
  for _, tile in ipairs(land) do
    if tile:has_extra("Road") then roads[#roads + 1] = tile end
  end
  if player.id % ALLIANCE == ALLIANCE - 1 then return end
  local mine = pick(roads)
  mine:create_extra("Iron")
  mine:create_extra("Mine")
  for _ = 1, 2 do pick(roads):create_extra(pick(LUXURIES)) end
end

local function scatter(player, kind, count, tiles, suits)
  local units = {}
  while #units < count do
    local tile = pick(tiles)
    if is_free(tile) and suits(tile) then units[#units + 1] = assert(recruit(player, kind, tile)) end
  end
  return units
end

-- `colonies` has the ids of their tiles, player by player. No ship starts near the strait.
function arm(colonies, strait)
  lab.no_time_limit()
  math.randomseed(1)
  for number, tiles in ipairs(colonies) do
    local player = player_of(number - 1)
    for colony, id in ipairs(tiles) do
      found_harbour(player, find.tile(id), player.name .. "colony" .. colony)
      recruit(player, "Musketeers", find.tile(id))
    end
  end

  local sea, all_land, land = {}, {}, {}
  for player in players_iterate() do land[player.id] = {} end
  for tile in whole_map_iterate() do
    if tile.terrain:class_name() == "Oceanic" then
      sea[#sea + 1] = tile.id % 7 == 0 and tile or nil
    elseif tile.owner and not tile:city() then
      table.insert(land[tile.owner.id], tile)
      all_land[#all_land + 1] = tile
    end
  end

  local function is_far_from_strait(tile) return tile:sq_distance(find.tile(strait)) > 100 end
  for player in players_iterate() do
    for city in player:cities_iterate() do lab.grow(city, CITY_SIZE - city.size) end
    place_resources(player, land[player.id])
    fleets[player.id] = scatter(player, "Frigate", SHIPS, sea, is_far_from_strait)
    armies[player.id] = scatter(player, "Musketeers", RAIDERS, all_land, function(tile) return is_enemy(player, tile.owner) end)
    wagons[player.id] = scatter(player, "Freight", WAGONS, land[player.id], is_free)
  end
  lab.age(TURNS_PAST)
end

-- "UNIT TILE" for a random step of one of the player's ships, raiders or wagons, which take turns; or "" if that unit has none.
function plan_step(number, turn)
  local units = ({fleets, armies, wagons})[1 + turn % 3][player_of(number).id]
  local unit, tiles = units[1 + turn // 3 % #units], {}
  edit.unit_add_movepoints(unit, 12)
  for tile in unit.tile:square_iterate(1) do
    if is_free(tile) and connectivity.inspect.can_act(unit, "Unit Move", tile) then tiles[#tiles + 1] = tile end
  end
  return #tiles > 0 and ("%d %d"):format(unit.id, pick(tiles).id) or ""
end

-- The id of a new unit of P0's at the first of the tiles, or "" if any of them is taken.
function send_raider(kind, first, ...)
  for _, id in ipairs({first, ...}) do
    if not is_free(find.tile(id)) then return "" end
  end
  local raider = recruit(player_of(0), kind, find.tile(first))
  edit.unit_add_movepoints(raider, 600)
  return math.tointeger(raider.id)
end

function count_cut_cities()
  lab.no_time_limit()
  local connected, asked = lab.count_active("ConnectedVia", "Way to the Capital", 1)
  return asked - connected
end
