-- Seeded random edits, for the tests. With FREECIV_NETWORK_CHECK set, the
-- server compares each answer with a fresh search.
local EXTRAS = {"Road", "Road", "River", "Railroad", "Pollution", "Fortress"}
local TERRAINS = {"Grassland", "Grassland", "Plains", "Mountains", "Ocean"}
local PLAYERS = {Ann, Bob, Cid}
local VIAS = {"Road Link", "Listed", "Waterway", "Strict", "Ferry"}
local founded = 0

local function pick(list) return list[math.random(#list)] end
local function any_tile() return T(math.random(0, 15), math.random(0, 15)) end

local function edit_ground()
  local tile = any_tile()
  if math.random(4) == 1 then
    if not tile:city() then tile:change_terrain(find.terrain(pick(TERRAINS))) end
  elseif math.random(2) == 1 and tile.terrain:rule_name() ~= "Ocean" then
    local extra = pick(EXTRAS)
    if not (tile:city() and extra == "Fortress") then tile:create_extra(extra) end
  else
    tile:remove_extra(pick(EXTRAS))
  end
end

local function edit_units()
  local tile, owner = any_tile(), pick(PLAYERS)
  if tile:num_units() > 0 then
    for u in tile:units_iterate() do u:kill("editor", nil) end
  elseif math.random(8) == 1 and not tile:city() then
    unit(owner, tile.terrain:rule_name() == "Ocean" and "Trireme" or "Warriors", tile.nat_x, tile.nat_y)
  end
end

local function edit_cities()
  local tile = any_tile()
  local city = tile:city()
  if city and math.random(3) > 1 then
    local name = pick({"Temple", "Granary"})
    if city:has_building(find.building_type(name)) then raze(city, name) else build(city, name) end
  elseif city and city.owner:num_cities() > 1 then
    city:remove()
  elseif not city and math.random(40) == 1 and tile:num_units() == 0 and tile.terrain:rule_name() ~= "Ocean" then
    founded = founded + 1
    edit.create_city(tile.owner or pick(PLAYERS), tile, "City " .. founded)
  end
end

local function edit_once() pick({edit_ground, edit_ground, edit_units, edit_cities})() end

function edit_only(edits)
  lab.no_time_limit()
  for _ = 1, edits do edit_once() end
end

function edit_and_ask(edits)
  local asked, connected = 0, 0
  lab.no_time_limit()
  for _ = 1, edits do
    edit_once()
    local player = pick(PLAYERS)
    local answers = {connectivity.connected(pick(VIAS), player, any_tile(), any_tile())}
    for city in player:cities_iterate() do
      if math.random(4) == 1 then answers[#answers + 1] = city:connected_via(pick(VIAS)) end
    end
    for _, answer in ipairs(answers) do
      asked, connected = asked + 1, connected + (answer and 1 or 0)
    end
  end
  return asked .. " " .. connected
end

-- Without cities, for which the manual lists exceptions.
function compare_with_pathfinder(rounds)
  local compared, connected = 0, 0
  for player in players_iterate() do
    for city in player:cities_iterate() do city:remove() end
  end
  for _ = 1, 1500 do edit_ground() end
  for _ = 1, rounds do
    for _ = 1, 20 do edit_ground() end
    for _ = 1, 40 do
      local a = any_tile()
      local b = T((a.nat_x + math.random(0, 3)) % 16, (a.nat_y + math.random(1, 3)) % 16)
      if connectivity.connected("Open", Ann, a, a) and connectivity.connected("Open", Ann, b, b) then
        local _, cost = connectivity.route("Open", Ann, a, b)
        local real = lab.path_cost(Ann, "Explorer", a, b, true)
        assert(cost == real, ("%s to %s: %s, not %s"):format(places({a}), places({b}), cost, real))
        assert(connectivity.connected("Open", Ann, a, b) == (real ~= nil))
        compared, connected = compared + 1, connected + (real and 1 or 0)
      end
    end
  end
  for i, player in ipairs(PLAYERS) do
    T(5 * i, 5):change_terrain(find.terrain("Grassland"))
    T(5 * i, 5):remove_extra("Fortress")
    assert(edit.create_city(T(5 * i, 5).owner or player, T(5 * i, 5), "Capital " .. i))
  end
  return compared .. " " .. connected
end
