-- Fills the map of games.py with cities and units, in the lab server. The
-- players are P0, P1 and so on, and P0's capital is the city "P0c1".
local TECHS = {"Bridge Building", "Iron Working", "Seafaring", "Railroad"}
local ONE_AUTOMATIC_IN = 7

function recruit(player, kind, tile)
  return edit.create_unit(player, tile, find.unit_type(kind), 0, nil, -1)
end

function found_harbour(player, tile, name)
  assert(edit.create_city(player, tile, name))
  edit.create_building(tile:city(), find.building_type("Harbour"))
end

function found_empires(corners, columns, rows)
  lab.no_time_limit()
  for player in players_iterate() do
    for start_unit in player:units_iterate() do start_unit:kill("editor", nil) end
    -- Later, each would refresh all cities in the game.
    for _, tech in ipairs(TECHS) do edit.give_tech(player, find.tech_type(tech), 0, false, "script") end
  end

  local workers = 0
  for number, corner in ipairs(corners) do
    local player = find.player("P" .. number - 1)
    for row, y in ipairs(rows) do
      for column, x in ipairs(columns) do
        local tile = find.tile(corner[1] + x, corner[2] + y)
        local name = player.name .. "c" .. (row - 1) * #columns + column
        if column % 2 == 1 and (row == #rows - 1 or row == #rows and number % 3 ~= 0) then
          found_harbour(player, tile, name)
        else
          assert(edit.create_city(player, tile, name))
        end
        recruit(player, "Musketeers", tile)
        recruit(player, "Musketeers", tile)
        local worker = recruit(player, "Workers", tile)
        workers = workers + 1
        if workers % ONE_AUTOMATIC_IN == 0 then lab.automate(worker) end
      end
    end
    recruit(player, "Frigate", find.tile(corner[1] + columns[2], corner[2] + rows[#rows] - 2))
    -- A map that is known all over is the dearest to search.
    lab.reveal(player)
  end
end

-- In each player's capital, at the far corner of their island, and on their islet
function build_airports()
  local airport = find.building_type("Airport")
  for player in players_iterate() do
    for city in player:cities_iterate() do
      local number = tonumber(city.name:match("c(%d+)"))
      if (number == 1 or number == 15 or number == 18) and not city:has_building(airport) then
        edit.create_building(city, airport)
      end
    end
  end
end

-- Pillages or repairs the road out of each capital.
function flip_roads()
  for player in players_iterate() do
    local tile = find.tile(player:primary_capital().tile.id + 2)
    if tile:has_extra("Road") then tile:remove_extra("Road") else tile:create_extra("Road") end
  end
end

-- The seconds that all players' chokepoints take after a change
function time_chokepoints(change)
  change()
  local start = lab.seconds()
  lab.count_active("Chokepoint", "Post", 1, "Tile")
  return lab.seconds() - start
end

-- The number of other players whose views of a connector change with a player's new tech
function others_touched_by(learner, tech, via)
  lab.no_time_limit()
  local before, touched = {}, 0
  lab.count_active("ConnectedVia", via, 1)
  for player in players_iterate() do before[player.id] = lab.views(player, via) end
  edit.give_tech(learner, find.tech_type(tech), 0, false, "script")
  lab.count_active("ConnectedVia", via, 1)
  assert(lab.views(learner, via) ~= before[learner.id], "the tech lifted no barrier")
  for player in players_iterate() do
    if player ~= learner and lab.views(player, via) ~= before[player.id] then touched = touched + 1 end
  end
  return touched
end
