-- The rules of zones, barriers and far ends written out naively from the manual,
-- for the connectors of test_conditions.py. It follows random_edits.lua.
local PLAYERS = {Ann, Bob, Cid}
local TECHS = {"Seafaring", "Map Making", "Masonry"}
local function pick(list) return list[math.random(#list)] end
local function any_tile() return T(math.random(0, 15), math.random(0, 15)) end
local function is_ocean(tile) return tile.terrain:class_name() == "Oceanic" end
local function knows(player, tech) return player:knows_tech(find.tech_type(tech)) end
local function has_wonder(player, name) return player:has_wonder(find.building_type(name)) end

local allied = true
local function are_friends(a, b) return a == b or (allied and a ~= Cid and b ~= Cid) end

local function any_city(player) return player:cities_iterate()() end

local function toggle_wonder()
  local wonder, holder = find.building_type("Lighthouse"), nil
  for _, player in ipairs(PLAYERS) do
    for city in player:cities_iterate() do
      if city:has_building(wonder) then holder = city end
    end
  end
  if holder then holder:remove_building(wonder) else any_city(pick(PLAYERS)):create_building(wonder) end
end

local function add_unit()
  local tile = any_tile()
  if tile:num_units() == 0 and not tile:city() and not tile.owner then
    unit(pick(PLAYERS), is_ocean(tile) and "Trireme" or pick({"Warriors", "Explorer"}), tile.nat_x, tile.nat_y)
  end
end

local function move_unit()
  local units = {}
  for u in pick(PLAYERS):units_iterate() do units[#units + 1] = u end
  local mover, tile = #units > 0 and pick(units), any_tile()
  if mover and tile:num_units() == 0 and not tile:city() and is_ocean(tile) == is_ocean(mover.tile) then
    edit.unit_teleport(mover, tile, nil, false, false, false, false, false)
  end
end

local function move_depot()
  local tile = any_tile()
  if tile:has_extra("Airbase") then
    tile:remove_extra("Airbase")
  elseif math.random(6) == 1 and not is_ocean(tile) and not tile:city() then
    tile:create_owned_extra("Airbase", pick(PLAYERS))
  end
end

local function lay_road()
  local tile = any_tile()
  if not is_ocean(tile) then tile:create_extra("Road") end
end

local function change_terms()
  local roll = math.random(60)
  if roll == 1 then
    learn(pick(PLAYERS), pick(TECHS))
  elseif roll < 8 then
    toggle_wonder()
  end
end

function edit_conditions(edits)
  lab.no_time_limit()
  for _ = 1, edits do
    pick({add_unit, move_unit, move_depot, lay_road, lay_road, change_terms, function() edit_only(3) end})()
  end
end

function end_alliance()
  lab.cancel_pact(Ann, Bob)
  allied = false
end

local function neighbours(tile, radius_sq)
  local tiles = {}
  for other in tile:circle_iterate(radius_sq) do
    if other ~= tile then tiles[#tiles + 1] = other end
  end
  return tiles
end

local function is_passable(tile)
  if tile:has_extra("Road") then return true end
  for _, other in ipairs(tile:city() and neighbours(tile, 2) or {}) do
    if other:has_extra("Road") then return true end
  end
  return false
end

local function blocks(u, player) return not are_friends(u.owner, player) and u.utype:rule_name() ~= "Explorer" end

local function is_barred(tile, player)
  return (tile:has_extra("River") and not knows(player, "Masonry") and not has_wonder(player, "Lighthouse"))
    or (tile.owner ~= nil and tile.owner ~= player and tile:has_extra("Pollution"))
end

local function is_open(tile, player)
  local guarded = tile:city() ~= nil
  for u in tile:units_iterate() do
    if blocks(u, player) then return false end
    guarded = guarded or are_friends(u.owner, player)
  end
  for _, post in ipairs(guarded and {} or neighbours(tile, ZONE)) do
    for u in post:units_iterate() do
      if blocks(u, player) and u.utype:can_exist_at_tile(tile) and u.utype:can_exist_at_tile(post) then return false end
    end
  end
  return is_passable(tile) and not is_barred(tile, player)
end

local FAR_ENDS = {
  Home = function(tile, player) return tile:city() and tile:city().owner == player end,
  Depot = function(tile, player)
    local holders = {tile.owner or false, tile:has_extra("Airbase") and tile:extra_owner("Airbase") or false}
    return (tile:has_extra("Airbase") or tile:has_extra("Railroad")) and is_open(tile, player)
      and (holders[1] and are_friends(holders[1], player) or holders[2] and are_friends(holders[2], player))
  end,
  Pass = function(tile, player)
    return tile.terrain:rule_name() == "Mountains" and knows(player, "Seafaring") and is_open(tile, player)
  end,
}

local function reached_from(start, player)
  local seen, tiles = {[start.id] = true}, {}
  if is_passable(start) or start:city() then tiles[1] = start end
  for _, tile in ipairs(tiles) do
    if is_passable(tile) and (tile == start or is_open(tile, player)) then
      for _, other in ipairs(neighbours(tile, 2)) do
        if not seen[other.id] and is_passable(other) then
          seen[other.id], tiles[#tiles + 1] = true, other
        end
      end
    end
  end
  table.sort(tiles, function(a, b) return a.id < b.id end)
  return tiles
end

local function those(tiles, test, player)
  local kept = {}
  for _, tile in ipairs(tiles) do
    if test(tile, player) then kept[#kept + 1] = tile end
  end
  return places(kept)
end

function compare_with_model(rounds)
  local connected = 0
  for _ = 1, rounds do
    edit_conditions(4)
    local player, via, start = pick(PLAYERS), pick({"Home", "Depot", "Pass"}), any_tile()
    local tiles = reached_from(start, player)
    local far_ends = those(tiles, FAR_ENDS[via], player)
    local function agree(what, got, want)
      assert(got == want, ("%s of %s from %s: %s, not %s"):format(what, via, places({start}), got, want))
    end
    agree("answer", start:connected_via(via, player), far_ends ~= "")
    agree("far ends", places(connectivity.far_ends(via, player, start)), far_ends)
    agree("tiles", places(connectivity.tiles(via, player, start)), those(tiles, is_open, player))
    local why = connectivity.why(via, player, start)
    agree("why", why.reason == nil, far_ends ~= "")
    connected = connected + (far_ends ~= "" and 1 or 0)
  end
  return connected
end
