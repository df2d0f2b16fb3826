---@meta
-- What freeciv-connectedvia adds to server scripts, for editors that use
-- LuaLS. Add this file's folder to workspace.library; never load it.

---@class Player
Player = {}

---@class Tile
Tile = {}

---@class Unit
Unit = {}

---@class City
City = {}

---@alias Place City|Tile|Unit

---@class ConnectivityCause
---@field connected boolean
---@field text string From the true map, so not for players
---@field reason? "no_far_end"|"too_few"|"too_far"|"unit"|"zone"|"border"|"city"|"barrier"|"station"|"gap"
---@field tile? Tile
---@field turns_left? integer Of grace, while no way is open

---@class ConnectivityStats
---@field queries integer
---@field tiles_visited integer
---@field repairs integer Changes worked into a view
---@field rebuilds integer Views dropped, to be grown again
---@field bytes integer

---A callback for the signal "city_connection_changed".
---@alias CityConnectionChanged fun(city: City, via: string, connected: boolean): boolean?

---A callback for the signal "unit_connection_changed".
---@alias UnitConnectionChanged fun(unit: Unit, via: string, connected: boolean): boolean?

---A callback for the signal "stock_changed".
---@alias StockChanged fun(player: Player, via: string, stock: integer, use: integer): boolean?

---Whether the city is connected to the place, in its owner's view. Without a
---place, the City-range requirement.
---@param via string A connector's or unit class's rule name
---@param place? Place
---@return boolean
function City:connected_via(via, place) end

---The other cities, anyone's, that are connected to this one in its owner's view.
---@param via string
---@return City[]
function City:connected_cities(via) end

---Whether the unit is connected to the place, in its owner's view. Without a
---place, the Local requirement.
---@param via string
---@param place? Place
---@return boolean
function Unit:connected_via(via, place) end

---The Local requirement, for a unit of the player on this tile.
---@param via string
---@param player Player
---@return boolean
function Tile:connected_via(via, player) end

---The Player-range requirement.
---@param via string
---@return boolean
function Player:connected_via(via) end

---How many turn changes in a row have found the city with no way.
---@param via string A connector with grace_turns, or with a per of TurnsCut
---@return integer
function City:turns_cut(via) end

---How many turn changes in a row have found the unit with no way.
---@param via string A connector with grace_turns, or with a per of TurnsCut
---@return integer
function Unit:turns_cut(via) end

connectivity = {}

---The player's own yield with what there is to borrow, and what the player uses.
---@param via string A connector with a yield
---@param player Player
---@return integer stock
---@return integer use
function connectivity.stock(via, player) end

---The fewest steps and the least cost from a to b, or without b to any far end,
---whatever the connector's limit. The two may be of different ways.
---@param via string
---@param player Player
---@param a Place
---@param b? Place
---@return integer? steps nil if no way is open
---@return integer? cost In move fragments
function connectivity.distance(via, player, a, b) end

---The far ends that the place is connected to, by tile id, whatever min_count is.
---@param via string
---@param player Player
---@param place Place
---@return Tile[]
function connectivity.far_ends(via, player, place) end

---The open tiles that the place is connected to, by tile id.
---@param via string
---@param player Player
---@param place Place
---@return Tile[]
function connectivity.tiles(via, player, place) end

---Whether the place is connected to a far end, and if not, why.
---@param via string
---@param player Player
---@param place Place
---@return ConnectivityCause
function connectivity.why(via, player, place) end

---Whether two places are connected in the player's view.
---@param via string
---@param player Player
---@param a Place
---@param b Place
---@return boolean
function connectivity.connected(via, player, a, b) end

---The cheapest way from a to b, both included, or nil. Under max_steps, the shortest.
---@param via string
---@param player Player
---@param a Place
---@param b Place
---@return Tile[]? tiles
---@return integer? cost In move fragments
function connectivity.route(via, player, a, b) end

---Whether a and b are connected, and closing the tile would part them.
---@param via string
---@param player Player
---@param a Place
---@param b Place
---@param tile Place
---@return boolean
function connectivity.would_cut(via, player, a, b, tile) end

---All tiles whose closing would part a and b, in order from a.
---@param via string
---@param player Player
---@param a Place
---@param b Place
---@return Tile[]
function connectivity.chokepoints(via, player, a, b) end

---Where the player must build to join a and b in the fewest work turns, in
---order from a. Empty if they are joined, nil if building cannot help.
---@param via string
---@param player Player
---@param a Place
---@param b Place
---@return Tile[]?
function connectivity.missing_link(via, player, a, b) end

---The counters of the cache.
---@return ConnectivityStats
function connectivity.stats() end
