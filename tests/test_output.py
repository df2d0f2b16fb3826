"""The real output of civ2-connected, as the server sends it and as a stock client computes it."""

SHIELD, TRADE = 1, 2
CIV2 = "base: civ2-connected\n"


def open_route(game, home, target, player="Ann"):
    """Returns the caravan's one-time bonus."""
    return int(
        game.lua(f"""
        local before = {player}:gold()
        local caravan = edit.create_unit({player}, T({target}.tile.nat_x, {target}.tile.nat_y + 1),
                                         find.unit_type("Caravan"), 0, {home}, -1)
        assert(act(caravan, "Establish Trade Route", {target}))
        return math.tointeger({player}:gold() - before)""")
    )


def route_trade(client, name):
    """What the server added to the city's trade for its routes."""
    city = client.city(name)
    assert city["computed"] == city["surplus"]
    return city["surplus"][TRADE] + city["waste"][TRADE] - city["base"][TRADE]


def test_a_road_to_the_capital_saves_a_third_of_the_waste(new_game):
    game = new_game(CIV2 + "--- effects.ruleset\n" + RICH_AND_WASTEFUL + "--- map\nA=======.=B\n")
    ann = game.join("Ann")

    def waste():
        city = ann.city("B")
        assert city["computed"] == city["surplus"]
        return city["waste"][SHIELD]

    cut_off = waste()
    assert cut_off >= 24
    game.lua('T(8, 0):create_extra("Road")')
    assert abs(waste() - cut_off * 2 / 3) <= 1
    game.lua('build(B, "Courthouse")')
    game.lua('T(8, 0):remove_extra("Road")')
    assert abs(waste() - cut_off / 2) <= 1
    game.lua('T(8, 0):create_extra("Road")')
    assert abs(waste() - cut_off / 3) <= 1


RICH_AND_WASTEFUL = """
[effect_rich]
type = "Output_Add_Tile"
value = 30
reqs = { "type", "name", "range"
         "OutputType", "Shield", "Local"
       }
[effect_wasteful]
type = "Output_Waste"
value = 50
reqs = { "type", "name", "range"
         "OutputType", "Shield", "Local"
       }
"""
FAR_APART = "--- map\nB" + "." * 23 + "A" + "=" * 47 + "C\n"


def test_only_the_route_with_a_road_gets_the_bonus(new_game):
    game = new_game(CIV2 + FAR_APART)
    ann = game.join("Ann")
    game.lua('T(30, 0):remove_extra("Road") lab.grow(A, 3) lab.grow(B, 3) lab.grow(C, 3)')
    open_route(game, "A", "B")
    to_b = route_trade(ann, "A")
    open_route(game, "A", "C")
    to_c = route_trade(ann, "A") - to_b
    assert to_c > to_b >= 2

    game.lua('T(30, 0):create_extra("Road")')
    assert route_trade(ann, "A") == to_b + to_c * 3 // 2
    assert route_trade(ann, "C") == to_c * 3 // 2
    assert route_trade(ann, "B") == to_b
    game.lua('for x = 25, 71 do T(x, 0):create_extra("Railroad") end')
    assert route_trade(ann, "A") == to_b + to_c * 2
    assert sorted(goods for _, goods in filter(None, ann.city("A")["routes"].values())) == ["Goods", "Goods (+100%)"]


def test_each_end_of_a_foreign_route_is_judged_in_its_own_view(new_game):
    game = new_game(CIV2 + "relation: Ann Bob Peace\n--- map\nA" + "=" * 30 + "M\n")
    game.lua("lab.reveal(Ann) lab.reveal(Bob)")
    ann, bob = game.join("Ann"), game.join("Bob")
    game.lua('unit(Bob, "Warriors", 31, 0) T(9, 0):remove_extra("Road")')
    open_route(game, "A", "M")
    plain = route_trade(ann, "A")
    assert route_trade(bob, "M") == plain >= 2

    game.lua('T(9, 0):create_extra("Road")')
    assert route_trade(ann, "A") == route_trade(bob, "M") == plain * 3 // 2
    game.lua('unit(Bob, "Explorer", 20, 0)')
    assert (route_trade(ann, "A"), route_trade(bob, "M")) == (plain, plain * 3 // 2)


def test_a_caravan_earns_more_by_road_and_by_rail(new_game):
    market = '--- actions.ruleset\n[actions]\nenter_marketplace_blocked_by = "Join City"\n'
    game = new_game(CIV2 + market + "--- effects.ruleset\n" + RICH_AND_WASTEFUL.replace("Shield", "Trade") + FAR_APART)

    def sale():
        return int(
            game.lua("""
            local before = Ann:gold()
            assert(act(edit.create_unit(Ann, T(72, 1), find.unit_type("Caravan"), 0, A, -1), "Enter Marketplace", C))
            return math.tointeger(Ann:gold() - before)""")
        )

    by_road = sale()
    game.lua('T(30, 0):remove_extra("Road")')
    plain = sale()
    game.lua('T(30, 0):create_extra("Road") for x = 25, 71 do T(x, 0):create_extra("Railroad") end')
    assert plain >= 30
    assert abs(by_road - 1.5 * plain) <= 1
    assert sale() == 2 * plain


def test_removing_a_player_lifts_their_blockade_and_takes_their_city_out_of_the_way(new_game):
    game = new_game("relation: Ann Bob War\n--- map\nA===B~M==N\n")
    game.lua('unit(Bob, "Warriors", 2, 0)')
    ask = 'return B:connected_via("Road Link")'
    through_city = 'return connectivity.connected("Sea", Ann, T(5, 0), T(6, 0))'
    assert (game.lua(ask), game.lua(through_city)) == ("false", "true")
    game.command("remove Bob")
    assert (game.lua(ask), game.lua(through_city)) == ("true", "false")
    assert "agree" in game.command("network verify")


def test_a_script_that_answers_each_signal_with_a_change_is_cut_short(new_game):
    game = new_game('--- game.ruleset\n[connector_a]\nname = "Way"\nclass = "Road Link"\n--- map\nA===B\n')
    game.lua("""
    heard, wanted = 0, 0
    function undo(_, _, connected)
      heard = heard + 1
      if heard >= wanted then return end
      if connected then T(2, 0):remove_extra("Road") else T(2, 0):create_extra("Road") end
    end
    signal.connect("city_connection_changed", "undo")""")

    def heard_at_first_safe_point(wanted):
        start = f'heard, wanted = 0, {wanted} T(2, 0):remove_extra("Road")'
        answer = game.command(f'lua cmd {start}\nlua cmd log.normal("@ heard %d", heard)')
        return int(answer.partition("@ heard ")[2].split()[0])

    assert heard_at_first_safe_point(8) == 8
    assert heard_at_first_safe_point(9) == 8
    assert game.lua("return heard") == "9"
