from PySide6.QtCore import Qt

from tests.tables import H, hexes


def test_any_hex_shows_its_labels_terrain_and_smoke(player):
    player.click("0108")
    card = player.contents.foot.facts.text()
    for fact in ("E4A", "E68X", "0108", "Hill (a guess)", "In full smoke"):
        assert fact in card
    player.click("1016")
    assert "half hex. No smoke" in player.contents.foot.facts.text()


def test_a_click_picks_its_hex_everywhere_however_the_map_is_turned(player):
    player.press("L")
    for _ in range(4):
        for hex_ in player.view.board.terrain:
            if player.view.board.is_half(hex_) or hex_.row == 7:
                player.click(player.view.board.grid_name(hex_))
                assert player.map.hex_cursor == hex_
        player.press("]")


def test_one_click_marks_every_hex(player):
    player.click("0610")
    overlay = player.map.overlay
    assert overlay.shades.keys() | overlay.badges.keys() == player.view.board.terrain.keys()
    assert overlay.badges[H("0610")].text == "67%"
    assert overlay.shades[H("0710")] == "lit"
    assert overlay.shades[H("0604")] == "smoke"
    assert overlay.shades[H("0513")] == "terrain"


def test_hovering_shows_the_line_and_a_click_keeps_it(player):
    player.click("0702")
    player.hover("0704")
    assert "33% to see" in player.answer
    assert "limit of 9" in player.answer
    assert player.map.overlay.crossed == hexes("0703 0803")
    player.click("0902")
    player.hover("0704")
    assert "38% to see" in player.answer


def test_typed_dice_fill_the_line_in_order(player):
    player.click("0702", "0704")
    player.type("3252")
    assert player.density == {"0702": 3, "0703": 2, "0803": 5, "0704": 2}
    assert "In sight" in player.answer
    assert "D54A 3 + D55A 2 and D63A 5 + E24X 2 = 9" in player.answer


def test_backspace_corrects_and_leaves_no_trace(player):
    player.click("0702", "0704")
    player.type("366")
    player.press("Backspace", "Backspace")
    player.type("253")
    assert "Hidden by smoke" in player.answer
    assert [dice for _, dice in player.log] == [(3,), (2,), (5,), (3,)]


def test_typing_skips_dice_that_are_down_and_backspace_spares_them(player):
    player.click("0802", "0802")
    player.type("4")
    player.click("0702", "0902")
    player.type("12")
    assert player.density == {"0802": 4, "0702": 1, "0902": 2}
    player.press("Backspace", "Backspace")
    assert player.density == {"0802": 4}


def test_a_seven_and_a_spare_die_are_refused(player):
    player.click("0702", "0702")
    player.type("7")
    assert "cannot show 7" in player.notice
    player.type("45")
    assert "not missing a die" in player.notice
    assert player.density == {"0702": 4}


def test_the_third_click_is_a_new_firer_unless_shifted(player):
    player.click("0702", "0902")
    player.click("0802", modifier=Qt.KeyboardModifier.ShiftModifier)
    assert "D54A → D62A" in player.answer
    player.click("0602")
    assert "From D46A" in player.answer


def test_rolling_a_line_and_then_all_that_the_firer_needs(player):
    player.click("0702", "0802")
    player.push("Roll this line")
    assert player.density.keys() == {"0702", "0802"}
    player.press("Esc", "R")
    assert not any(badge.text.endswith("%") for badge in player.map.overlay.badges.values())
    assert sum(len(dice) for _, dice in player.log) == len(player.density) > 2


def test_blind_fire_is_explained_where_smoke_hides_a_near_hex(player):
    player.click("0702", "0402")
    assert "long-range dice" in player.answer
    player.click("0702", "0102")
    assert "blind fire" not in player.answer.lower()


def test_one_hexs_die_can_be_rolled_typed_and_removed(player):
    player.press("D")
    player.click("0002")
    player.push("Roll it")
    assert player.density.keys() == {"0002"}
    player.push("A real 6")
    assert player.density == {"0002": 6}
    player.push("Take it away")
    assert player.density == {}
    player.click("0716")
    player.type("3")
    assert "clear of smoke" in player.notice


def test_sight_by_keyboard_alone(player):
    player.press("/")
    player.type("d54a")
    player.press("Return", "Right", "Right", "Return")
    player.type("333")
    assert "D54A → D70A" in player.answer
    assert "In sight" in player.answer
    assert player.view.time.turn == 1


def test_an_unknown_label_is_named(player):
    player.press("/")
    player.type("e99a")
    player.press("Return")
    assert "Unknown hex 'E99A'" in player.notice


def test_a_ruling_can_be_switched_on_its_page(player):
    player.menu("Game", "Rules", "Rulings")
    assert "outside-cloud" not in player.answer
    player.click_row("further out, blocked")
    player.press("S")
    player.click("0914", "0910")
    assert "Hidden by smoke" in player.answer
    assert (
        "switched: The printed limit at the printed ranges; further out, blocked" in player.answer
    )
