from tests.tables import H, S

CROSSINGS = [5, 5, 6, 6, 7, 8, 8, 9, 9, 10]


def test_the_first_start_offers_to_match_the_table_once(start):
    player = start()
    assert player.contents.foot.stand_in.isVisible()
    player.push("Match my table")
    player.window.close()
    again = start()
    assert not again.contents.foot.stand_in.isVisible()
    again.push("Stand-in terrain")
    assert again.app.tools.name == "match"


def test_matching_the_table_is_remembered_by_the_next_game_and_the_command_line(start, cli):
    player = start()
    player.push("Match my table")
    player.click(*(f"{f:02}{row:02}/{f:02}{row + 1:02}" for f, row in enumerate(CROSSINGS, 1)))
    player.click("0306/0307", "0809/0810")
    player.push("Next turn")
    player.push("Next step")
    player.pick("What to paint", "town")
    player.click("0812")
    player.push("It all matches")
    assert not player.contents.foot.match.isVisible()
    player.window.close()

    player = start()
    player.press("Ctrl+N")
    board = player.view.board
    assert (player.view.time.turn, board.stand_in) == (1, False)
    assert [board.bank_rows[file] for file in range(1, 11)] == CROSSINGS
    assert board.sides["bridge"] == {S("0306/0307"), S("0809/0810")}
    out = cli("sight", "tractable", "0712", "0912", "--smoke", "gone")[1]
    assert "Blocked by town" in out
    assert "Stand-in" not in out


def test_a_stand_in_answer_says_so_until_the_map_is_confirmed(player):
    player.click("0803", "1003")
    assert "Blocked by forest" in player.answer
    assert "By the smoke alone: 38%" in player.answer
    player.type("333")
    assert "By the smoke alone: in sight" in player.answer
    player.menu("Edit", "Map", "It all matches")
    assert "Stand-in" not in player.answer


def test_a_right_click_changes_a_hex_and_keeps_the_dice_and_the_turn(player):
    player.press("N")
    player.click("0702", "0902")
    player.type("333")
    player.right_click("0802", "Forest")
    assert "Blocked by forest" in player.answer
    assert (player.view.time.turn, len(player.density)) == (2, 3)
    player.press("Ctrl+Z")
    assert "In sight" in player.answer


def test_a_right_click_changes_a_hexside(player):
    player.right_click("0908/0909", "Bridge")
    assert S("0908/0909") in player.view.board.sides["bridge"]
    player.right_click("0714/0814", "Hedge")
    assert player.view.board.sides["hedge"] == {S("0714/0814")}


def test_the_stream_can_be_moved_but_not_broken(player):
    player.right_click("0908/0909", "Stream")
    assert "gap in the stream" in player.notice
    player.right_click("1009", "On the north bank")
    assert H("1012") in player.view.ground.cloud.hexes


def test_a_new_game_after_an_old_one_is_on_the_latest_map(start, home):
    player = start()
    player.press("N")
    (old,) = home.glob("games/*.hexaid")
    player.press("Ctrl+N")
    player.right_click("0310", "Forest")
    player.session.open(str(old))
    assert player.view.board.terrain[H("0310")] == "clear"
    player.press("Ctrl+N")
    assert player.view.board.terrain[H("0310")] == "forest"


def test_enter_after_clicking_a_bridge_goes_on_and_builds_no_other(player):
    player.press("T")
    player.push("It is right as drawn")
    player.click("0607/0608")
    player.press("Return")
    assert "step 3" in player.answer
    assert player.view.board.sides["bridge"] == {S("0607/0608")}


def test_undone_and_reset_corrections_are_forgotten(player, cli):
    def verdict():
        return cli("sight", "tractable", "0702", "0902", "--smoke", "gone")[1].splitlines()[0]

    player.right_click("0802", "Hill")
    assert "Blocked by hill" in verdict()
    player.press("Ctrl+Z")
    assert "In sight" in verdict()
    player.press("Ctrl+Y")
    player.menu("Edit", "Map", "Take back all")
    assert "In sight" in verdict()


def test_a_bridge_that_is_moved_off_the_road_is_warned_of_before_the_map_is_confirmed(player):
    player.press("T")
    player.push("It is right as drawn")
    player.click("E35A/E36A")
    player.push("Next step")
    assert "The road meets the stream at E43A/E44A with no bridge" in player.answer
