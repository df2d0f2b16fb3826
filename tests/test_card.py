"""What /network tells a player of logistics, and of an enemy's lines."""

WAR = "base: logistics\nrelation: Ann Bob War\n"


def start(new_game, drawing, options=""):
    game = new_game(f"{WAR}{options}--- map\n{drawing}\n")
    ann = game.join("Ann")
    game.command("cmdlevel basic user0")
    game.lua("lab.reveal(Ann) lab.age(30)")
    return game, ann


def test_the_card_is_short_and_says_what_each_connection_is_for(new_game):
    game, ann = start(new_game, "Ai=B...C", 'set: borders ENABLED\nlegend: i = "Hills", "Iron", "Road", "Mine"\n')
    game.lua('unit(Ann, "Legion", 0, 0) unit(Ann, "Legion", 12, 12)')
    card = ann.say("/network")
    assert len(card.splitlines()) <= 15 and len(card) < 1800
    assert "Trade Network: 2 of 3 cities. With it: +1 Food from a tile. Without it: +10% corruption for each" in card
    assert "Iron Supply: 2 of 3 cities. Stock 5, use 2. You need it for Legion," in card
    assert "Supply: 1 of 2 units. Without it: -50% attack," in card and "-1 move after 4 turns cut off" in card
    assert "Harbor" in ann.say("/network Trade Network") and "Harbor" not in card


def test_a_short_name_means_a_connector_before_a_class(new_game):
    _, ann = start(new_game, "A==B")
    for typed, meant in (("Land", "Land Supply"), ("Trade", "Trade Network"), ("Trade Way", "Trade Way")):
        assert f"{meant} is marked" in ann.say(f"/network show {typed}")
    assert "Supply is marked" in ann.say("/network show supply")


def test_why_lists_units_with_their_places_and_no_resource_before_its_time(new_game):
    game, ann = start(new_game, "A==B")
    game.lua('unit(Ann, "Archers", 10, 6) unit(Ann, "Archers", 0, 0)')
    said = ann.say("/network why")
    assert "Supply: Archers at (10, 6) is cut off, as the way is 4 steps too long" in said
    assert "Oil" not in said and "Iron" not in said
    game.lua('learn(Ann, "Iron Working")')
    assert "Iron Supply: no city has it" in ann.say("/network why")
    several = ann.say("/network why Archers")
    assert "at (10, 6)" in several and "at (0, 0)" in several


def test_one_pillage_is_one_line(new_game):
    legend = 'legend: s = "Forest", "Silk", "Road"\nlegend: v = "Hills", "Wine", "Road"\n'
    game, ann = start(new_game, "sAv======B", f"set: borders ENABLED\n{legend}")
    game.lua('unit(Ann, "Explorer", 5, 1)')
    ann.messages()
    game.lua('T(5, 0):remove_extra("Road")')
    (line,) = ann.messages()
    assert line.startswith("Trade Network and Luxuries: B is cut off, as 1 tile of Road is missing, at (5, 0)")
    game.lua('put(5, 0, "Road")')
    (line,) = ann.messages()
    assert line.startswith("Trade Network and Luxuries: B is connected again, now that (5, 0) is open.")


def test_a_siege_names_a_besieger_and_the_turns_left(new_game):
    game, ann = start(new_game, "A\n.\n.\n.\n.\n.......B")
    ann.messages()
    game.lua('unit(Bob, "Partisan", 7, 4) unit(Bob, "Partisan", 7, 6)')
    (line,) = ann.messages()
    assert (
        "Stores: B is cut off by" in line and "Partisan" in line and "5 more turns. Without Stores: -50% Food." in line
    )
    assert ann.labels()[7, 5] == "CUT OFF, BESIEGED (5 turns left)"


def test_a_players_map_has_a_blocker_in_each_occupied_enemy_city(new_game):
    game, ann = start(new_game, "A========\n....M")
    assert "is connected" in ann.say("/network why 8,0 Supply Line")
    game.lua('unit(Bob, "Phalanx", 4, 1) unit(Ann, "Explorer", 3, 2)')
    assert "the garrison of M (at war) closes the way" in ann.say("/network why 8,0 Supply Line")


def test_a_reply_names_no_far_end_as_its_own_obstacle(new_game):
    game, ann = start(new_game, "A===i", 'set: borders ENABLED\nlegend: i = "Hills", "Iron", "Road", "Mine"\n')
    game.lua('edit.create_city(Ann, T(3, 1), "Mill") unit(Bob, "Warriors", 4, 0)')
    assert ann.say("/network why A Iron").count("(4, 0)") == 1
    assert "A is connected, as it is the capital." in ann.say("/network why A Trade")


def test_weak_shows_where_to_cut_a_foreign_city_whatever_is_hidden(new_game):
    game, ann = start(new_game, "M===N\n.\n.\n.\n.\n.\n.\n.\nA")
    said = ann.say("/network weak N")
    assert "Trade Network: by your map, N can be cut off at each of (3, 0), (2, 0), and (1, 0)." in said
    game.lua(
        'for x = 0, 4 do put(x, 1, "Road") end learn(Bob, "Astronomy") lab.make_alliance(Bob, Cid) '
        'edit.create_city(Bob, T(8, 0), "Secret") unit(Cid, "Warriors", 2, 0)'
    )
    assert ann.say("/network weak N") == ann.say("/network weak 4,0") == said
    assert "no city named" in ann.say("/network weak Secret")
    game.lua("lab.reveal(Ann)")
    assert "no single tile cuts N off" in ann.say("/network weak N")
