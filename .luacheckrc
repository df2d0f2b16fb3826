std = "lua54"
max_line_length = 130
allow_defined_top = true
ignore = {"131"}  -- Signal callbacks are globals that the server calls by name.
read_globals = {
  "connectivity", "edit", "effects", "find", "game", "lab", "log", "notify", "players_iterate", "server", "signal",
  "tolua", "whole_map_iterate",
}
files["data/connectivity.meta.lua"] = {unused_args = false, globals = {"connectivity"}}
files["tests"] = {read_globals = {"Ann", "Bob", "Cid", "T", "unit", "build", "raze", "learn", "places"}}
files["tests/conditions_model.lua"] = {read_globals = {"ZONE", "edit_only"}}
files["scripts/freeciv_ruleset/checks.lua"] = {read_globals = {"PROBES"}, ignore = {"211/_ENV"}}
files["demo"] = {globals = {"stage"}}
files["tests/bench/census.lua"] = {read_globals = {"ADVISED", "LAST_TURN"}}
files["tests/soak.lua"] = {read_globals = {"LAST_TURN", "PACE", "VIAS", "random"}}
