-- Times requirements and Lua calls on a loaded game, in the lab server, and
-- prints raw figures for server_rows.py.
bench = {}
local cities, units, capitals = {}, {}, {}
for player in players_iterate() do
  for unit in player:units_iterate() do units[#units + 1] = unit end
  for city in player:cities_iterate() do
    cities[#cities + 1] = city
    if city:is_capital() then capitals[player.id] = city end
  end
end

local function best_of(tries, work, prepare)
  local best, result = math.huge, nil
  for _ = 1, tries do
    if prepare then prepare() end
    local start = lab.seconds()
    result = work()
    best = math.min(best, lab.seconds() - start)
  end
  return best, result
end

local function count_cities(is_connected)
  local count = 0
  for _, city in ipairs(cities) do
    local capital = capitals[city.owner.id]
    if capital and is_connected(city, capital) then count = count + 1 end
  end
  return count
end

-- What a script could do without us. It stops at the capital.
local function flood_fill(city, capital)
  local seen, queue, at = {[city.tile.id] = true}, {city.tile}, 1
  while queue[at] do
    if queue[at] == capital.tile then return true end
    for tile in queue[at]:square_iterate(1) do
      if not seen[tile.id] then
        seen[tile.id] = true
        if tile:has_extra("Road") or tile:city() then queue[#queue + 1] = tile end
      end
    end
    at = at + 1
  end
  return false
end

local function pathfinder(city, capital) return lab.path_cost(city.owner, "Leader", city.tile, capital.tile) end

local function report(...) log.normal("@ %s|%s|%s|%g|%g", ...) end

local function timed_requirement(kind, name, range)
  local rounds = 100000 // #(range == "Local" and units or cities)
  local start = lab.seconds()
  local _, asked = lab.count_active(kind, name, rounds, range)
  return (lab.seconds() - start) / asked
end

-- The two take turns, so that both see the machine at its quietest.
function bench.warm(...)
  lab.no_time_limit()
  for _, requirement in ipairs({...}) do
    local via, range = table.unpack(requirement)
    local expected, ours, stock = 0, math.huge, math.huge
    for _, place in ipairs(range == "Local" and units or cities) do
      expected = expected + (place:connected_via(via) and 1 or 0)
    end
    assert(expected > 0, "nothing is connected by " .. via)
    assert(lab.count_active("ConnectedVia", via, 1, range) == expected)
    for _ = 1, 100 do
      ours = math.min(ours, timed_requirement("ConnectedVia", via, range))
      stock = math.min(stock, timed_requirement("Building", "Marketplace", "City"))
    end
    report("warm", via, range, ours, stock)
  end
end

-- Nothing blocks this connector, so the baseline needs no rules of ours.
function bench.cold()
  lab.no_time_limit()
  local flood, by_flood = best_of(1, function() return count_cities(flood_fill) end)
  local ours, connected = best_of(100, function() return lab.count_active("ConnectedVia", "Open Road", 1) end, lab.forget)
  assert(connected == by_flood, connected .. " " .. by_flood)
  report("cold", #cities, "a Lua flood fill", ours, flood)
end

function bench.lua()
  lab.no_time_limit()
  local search = best_of(3, function() return count_cities(pathfinder) end)
  for _, call in ipairs({"route", "chokepoints", "missing_link"}) do
    local seconds = best_of(3, function()
      return count_cities(function(city, capital) return connectivity[call]("Open Road", city.owner, city, capital) end)
    end)
    report("lua", call, "the pathfinder", seconds / #cities, search / #cities)
  end
end
