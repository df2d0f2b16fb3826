-- Times requirements and Lua calls on a loaded game, in the lab server, and
-- prints raw figures for report.py.
lab.no_time_limit()
local cities, capitals = {}, {}
for player in players_iterate() do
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

-- The two take turns, so that both see the machine at its quietest.
local ROUNDS = 200000 // #cities
local function per_call(via)
  local ours, stock = math.huge, math.huge
  for _ = 1, 100 do
    ours = math.min(ours, (best_of(1, function() return lab.count_active("ConnectedVia", via, ROUNDS) end)))
    stock = math.min(stock, (best_of(1, function() return lab.count_active("Building", "Marketplace", ROUNDS) end)))
  end
  return ours / (ROUNDS * #cities), stock / (ROUNDS * #cities)
end

for _, via in ipairs({"Road Link", "By Transfers", "To Extra", "To Building"}) do
  local expected = 0
  for _, city in ipairs(cities) do expected = expected + (city:connected_via(via) and 1 or 0) end
  assert(lab.count_active("ConnectedVia", via, 1) == expected)
  log.normal("@ req|%s|%g|%g", via, per_call(via))
end

-- Nothing blocks this connector, so the baselines need no rules of ours.
local cold, connected = best_of(5, function() return lab.count_active("ConnectedVia", "Open Road", 1) end, lab.forget)
local flood, by_flood = best_of(1, function() return count_cities(flood_fill) end)
local search, by_search = best_of(3, function() return count_cities(pathfinder) end)
assert(connected == by_flood and connected == by_search, connected .. " " .. by_flood .. " " .. by_search)
log.normal("@ cold|%d|%g|%g|%g", #cities, cold, flood, search)

for _, call in ipairs({"route", "chokepoints", "missing_link"}) do
  local seconds = best_of(3, function()
    return count_cities(function(city, capital) return connectivity[call]("Open Road", city.owner, city, capital) end)
  end)
  log.normal("@ call|%s|%g|%g", call, seconds / #cities, search / #cities)
end
