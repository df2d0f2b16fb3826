-- What a case's Lua can use. Cities (A, B, ...) and players (Ann, Bob, Cid) are globals.
local passed, failed, test = 0, 0, nil

function T(x, y) return find.tile(x, y) end

function unit(player, kind, x, y)
  return assert(edit.create_unit(player, T(x, y), find.unit_type(kind), 0, nil, -1))
end

function build(city, name) city:create_building(find.building_type(name)) end
function raze(city, name) city:remove_building(find.building_type(name)) end
function step(u, x, y) return u:perform_action(find.action("Unit Move"), T(x, y)) end
function learn(player, name) player:give_tech(find.tech_type(name), 0, false, "script") end
function act(u, action, ...) return u:perform_action(find.action(action), ...) end
function work(u, action, extra) return act(u, action, u.tile, extra) end
function has(x, y, extra) return T(x, y):has_extra(extra) end
function put(x, y, ...) for _, name in ipairs({...}) do T(x, y):create_extra(name) end end
function next_turn() coroutine.yield() end

-- Evaluates a real requirement, through an effect that the runner adds to the ruleset.
function req(via, range, city, tile)
  local sum = effects.tile_bonus(tile or city.tile, city, nil, "User_Effect_1")
  return sum & PROBES[via .. "/" .. range] ~= 0
end

-- An array of tiles as "x,y x,y".
function places(tiles)
  local words = {}
  for i, tile in ipairs(tiles) do words[i] = ("%d,%d"):format(tile.nat_x, tile.nat_y) end
  return table.concat(words, " ")
end

function check(what, got, want)
  if got == want then
    passed = passed + 1
  else
    failed = failed + 1
    log.normal("@ FAIL %s: got %s, want %s", what, tostring(got), tostring(want))
  end
end
function yes(what, got) check(what, got, true) end
function no(what, got) check(what, got, false) end

function raises(words, call, ...)
  local ok, problem = pcall(call, ...)
  check("error with " .. words, not ok and tostring(problem):find(words, 1, true) and true or tostring(problem), true)
end

-- "pulse" fires once a phase, where a human would be moving.
function case_pulse()
  test = test or coroutine.create(main)
  if coroutine.status(test) == "dead" then return end
  local ok, problem = coroutine.resume(test)
  if not ok then check("Lua error", problem, nil) end
  if coroutine.status(test) == "dead" then log.normal("@ DONE %d %d", passed, failed) end
end
if PLAY then signal.connect("pulse", "case_pulse") end

for player in players_iterate() do
  _G[player.name] = player
  for city in player:cities_iterate() do _G[city.name] = city end
end
