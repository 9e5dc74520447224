"""The open-table scenarios, played through the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLabel

from hexaid.app.blocks import Sentence
from hexaid.draw.exports import as_image
from hexaid.draw.picture import Picture
from hexaid.files.saves import read_save
from hexaid.files.sources import open_source
from hexaid.game import questions
from hexaid.game.commands.open_table import Press
from hexaid.game.commands.turns import NextPhase
from hexaid.game.engine import apply
from hexaid.rules.parts.panels import Ring

SCENARIOS = ["st-barthelmy", "thiersville", "villers-bocage", "red-dawn", "ambush"]


def new(name, seed=1):
    return open_source(name, seed).history.state


def begun(name):
    state = new(name)
    while state.mode == "set-up":
        state = apply(state, NextPhase()).state
    return state


def push(player, name):
    """A button beside a line of the panel, by the line's lead and its own text."""
    QApplication.processEvents()
    buttons = player.window.findChildren(QAbstractButton)
    (button,) = [b for b in buttons if b.isVisible() and b.accessibleName() == name]
    button.click()


def pinned(player):
    return player.contents.side.pinned.text()


def is_covered(player):
    return player.contents.cover.isVisible()


def own_dice(player):
    player.menu("Dice", "Ask for my own dice")


def said(player):
    return " ".join(text for text, _ in player.log)


def test_st_barthelmy_from_the_hidden_set_up_to_the_result(start):
    player = start(new("st-barthelmy"))
    player.push("Hand over to the Americans")
    player.press("Return")
    player.drag_from_roster("gun-57mm-1", player.pixel("30E 16S"))
    player.push("Set up the rest for me")
    player.press("N")
    assert player.contents.cover.title.text() == "Pass the laptop to the Germans"
    player.press("Return")
    assert len(player.view.masks) == 19
    assert "gun-57mm-1" not in player.view.units
    push(player, "The Germans: Bring on")
    assert "Troops in cover | 1 | 2 | 3" in pinned(player)

    player.press("B", "Return")
    player.drive("gun-57mm-1", "28E 10S")
    assert "only if it has itself spotted" in player.notice
    player.right_click("gun-57mm-1", "Destroyed")
    player.press("B", "Esc", "Shift+N")
    assert "Anti-tank reserves may enter" in player.notice

    own_dice(player)
    player.press(*["Shift+N"] * 4, "1")
    assert "Troops in cover | 2 | 3 | 5" in pinned(player)
    player.press("Shift+N", "1", "N")
    assert "Troops in cover | 3 | 4 | any" in pinned(player)
    player.press("N")
    assert "compulsory" in player.notice
    player.press("0")
    spots = [player.view.board.label(hex_) for hex_, _ in player.view.masks[::6]][:3]
    player.click(*spots)
    player.press("0", "5", "6")
    assert f"target 2 of 3, at {spots[1]}" in player.notice
    assert "bombs" in player.notice

    while player.view.mode == "play":
        player.press("7" if questions.due(player.view) else "N")
    assert player.view.time.turn == 16
    assert "The Americans win" in player.answer


def test_thiersville_from_surprise_to_the_cleared_village(start):
    player = start(new("thiersville"))
    player.press("B", "Return")
    player.drag_from_roster("sniper", player.pixel("14E 20S"))
    player.press("N", "Return")
    assert not player.view.masks
    assert "Surprise holds" in pinned(player)
    own_dice(player)
    player.drag_from_roster("smg-squad", player.pixel("47E 29S"))
    player.drive("smg-squad", "43.5E 29S")
    player.press("2")
    assert player.view.units["smg-squad"].marks == ("snowbound",)
    push(player, "Spot in cover: Roll")
    player.press("4")
    assert "Surprise holds" in pinned(player)
    push(player, "Spot in the open: Roll")
    player.press("4")
    assert "Surprise is lost" in player.notice

    player.press("N")
    assert "A secret roll" in player.answer
    assert "M10" not in player.answer
    player.press("6", "6", "Esc", "N")
    push(player, "SMG squad: Rallied")
    player.press("N", "5")
    assert "M10" not in player.answer
    player.session.look_as("american")
    assert "3 to enter at the south road" in player.answer
    push(player, "Three M10s: Bring on")
    player.session.look_as("german")

    player.press("N")
    player.menu("Dice", "hexaid rolls for me")
    player.drag_from_roster("panzer-1", player.pixel("47E 20S"))
    player.session.look_as("referee")
    defenders = player.view.setting.picked(player.view.scenario.parts["defenders"].counts)
    for unit in defenders:
        player.right_click(unit, "Destroyed")
    for _ in range(30):  # The snow may pin it on the way.
        if player.view.mode != "play":
            break
        if player.view.units["panzer-1"].marks:
            player.right_click("panzer-1", "Snowbound")
        player.drive("panzer-1", "14E 18S")
    assert "sniper" in defenders
    assert "The Germans win" in player.answer


def test_villers_bocage_from_the_ambush_to_turn_21(start):
    player = start(new("villers-bocage"))
    player.press("N", "N")
    player.drive("a-firefly", "60E 25S")
    assert "until Wittmann has shot at it" in player.notice
    push(player, "A Squadron: Shot at")
    player.press("N")
    player.drive("a-firefly", "60E 25S")
    assert player.view.units["a-firefly"].hex == player.hex("60E 25S")
    for unit in ("a-firefly", "a-cromwell-1", "a-cromwell-2", "stuart", "hq-cromwell"):
        player.select(unit)
        player.push("Destroyed")
    player.press("Esc", *["Shift+N"] * 5)
    assert not player.view.units["wittmann"].hex
    assert "gives 4 free turns" in player.answer
    push(player, "1 Kp: It is ineffective")
    assert player.contents.bar.turn.text() == "Turn 10 of 21 · 12:30"
    assert "Does KG Lex arrive? (6)" in player.answer
    own_dice(player)
    player.press("Shift+N", "6", "5")
    assert "KG Lex: 3 to enter" in player.answer
    assert "needs 4+" in player.answer
    player.menu("Dice", "hexaid rolls for me")
    while player.view.mode == "play":
        player.press("Shift+N")
    assert player.view.time.turn == 21
    assert "The result depends on stands that are only on the table" in player.answer
    for count in ("Tigers killed, after phase 1", "German AFVs in town, in good order"):
        push(player, f"{count}: That is all")
    push(player, "British in town, not demoralised: +")
    assert player.answer.startswith("A draw")


def test_red_dawn_from_the_secret_roll_to_the_surrender_and_the_result(start):
    player = start(new("red-dawn"))
    player.drag_from_roster("foot-battery", player.pixel("34E 4S"))
    own_dice(player)
    player.press("N", "2")
    assert "spotted" not in said(player)
    assert "half speed" in pinned(player)
    player.menu("Dice", "hexaid rolls for me")
    push(player, "Red: Bring on")
    player.press("Shift+N")
    assert "half speed" in pinned(player)
    player.press("N")
    assert "The alarm is raised" in player.notice
    assert not player.contents.side.pinned.isVisible()
    board = [line for line in player.answer.splitlines() if " | " in line]
    assert board[0] == "Unit | State | If attacked now"
    assert len(board) == 11

    player.drive("red-infantry", "5E 5S")
    assert "crossed only at a bridge" in player.notice
    player.press("Shift+N")
    push(player, "Red infantry holding it: +")
    player.press(*["Shift+N"] * 3)
    assert "surrendered" in player.view.units["foot-battery"].marks
    push(player, "Red wins: Red has won")
    assert player.view.mode == "over"
    assert player.answer.startswith("Red wins")


def test_the_ruler_measures_and_takes_the_real_tapes_word(start):
    player = start(begun("st-barthelmy"))
    player.press("S")
    player.click("42E 34S", "45E 34S")
    assert "3″: only suspected" in player.answer
    rings = [f.inches for f in player.map.overlay.figures if isinstance(f, Ring)]
    assert rings == [1, 2, 3]
    player.fill("Inches by your own tape", "1,5")
    assert "1.5″: spotted if it fires" in player.answer
    player.fill("Inches by your own tape", "far")
    assert "'far' is not a distance" in player.notice


def test_a_move_round_a_bend_is_costed_leg_by_leg(start):
    player = start(begun("villers-bocage"))
    player.press("S")
    player.click("62E 45S", "68E 45S")
    player.click("64E 45S", modifier=Qt.KeyboardModifier.ShiftModifier)
    assert "10″ round the bends" in player.answer
    assert "costs 20″" in player.answer


def everything_shown(player):
    window = player.window
    QApplication.processEvents()
    labels = [(x.text(), x.toolTip()) for x in window.findChildren(QLabel) if x.isVisible()]
    player.press("Ctrl+Shift+C")
    post = QApplication.clipboard().text()
    player.press("Esc")
    picture = as_image(Picture(player.view), 500)
    return labels, player.log, player.map.overlay, post, picture, player.map.grab().toImage()


@pytest.mark.parametrize("name", ["thiersville", "st-barthelmy"])
def test_a_hidden_unit_changes_nothing_that_the_other_side_is_shown(start, name):
    """Thiersville's is not there at all; St. Barthelmy's has changed places with a dummy."""
    state = begun(name)
    units, spot = dict(state.units), state.board.find("27E 17S")
    gun = "gun-57mm" if name == "thiersville" else "gun-57mm-1"
    units[gun] = units[gun].replace(hex=spot)
    other = units | {gun: units[gun].replace(hex=None)}
    if "dummy-1" in units:
        other[gun] = units[gun].replace(hex=units["dummy-1"].hex)
        other["dummy-1"] = units["dummy-1"].replace(hex=spot)
    shown = []
    for placed in (units, other):
        player = start(state.replace(units=placed))
        player.press("B", "Return")
        assert player.view.side == "german"
        player.click("27E 17S")
        first = everything_shown(player)
        player.press("S")
        player.click("35E 17S", "27E 17S")
        shown.append((first, everything_shown(player)))
        player.window.close()
    assert shown[0] == shown[1]


def test_the_germans_do_not_pick_air_targets_on_the_americans_screen(start):
    state = apply(begun("st-barthelmy"), Press("fog-gone", "0")).state
    player = start(apply(state, NextPhase()).state)
    player.session.look_as("american")
    player.press("9")
    assert player.contents.cover.title.text() == "Pass the laptop to the Germans"
    player.press("Return", "R")
    assert player.contents.cover.title.text() == "Pass the laptop to the Americans"


def test_only_the_referee_edits_forces_that_are_hidden(start):
    player = start(begun("st-barthelmy"))
    player.press("Ctrl+6")
    assert "referee's view" in player.notice
    player.session.look_as("referee")
    player.press("Ctrl+6")
    assert "Remove every Battalion commander" in player.answer


def test_a_game_kept_on_the_real_table_is_decided_by_the_count_made_by_hand(start):
    player = start(new("st-barthelmy"))
    player.push("Keep them on the real table only")
    assert not player.view.masks
    assert "Who is winning depends" in player.answer
    push(player, "Undisordered US units in the town or near the road: +")
    assert "The Americans win" in player.answer


def test_a_side_with_no_secrets_can_stay_on_the_real_table_too(start):
    player = start(new("red-dawn"))
    player.push("Keep them on the real table only")
    push(player, "Infantry 1: west of the road")
    push(player, "Infantry 2: east of the road")
    sleepers = player.view.parts["activation"].units
    assert [sleepers[f"blue-infantry-{n}"].place for n in (1, 2, 3)] == ["west", "east", None]
    assert not [unit for unit in player.view.units.values() if unit.hex]


def test_the_cover_takes_every_key_and_has_no_secret_behind_it(start):
    player = start(begun("st-barthelmy"))
    player.session.look_as("american")
    player.select("mortar")
    player.press("B", "N", "Ctrl+Z", "S")
    assert is_covered(player)
    assert not player.session.history.done
    assert "mortar" not in player.view.units
    assert "Mortar" not in player.answer
    player.press("Return")
    assert player.view.side == "german"
    assert not is_covered(player)


def test_only_its_own_side_undoes_a_secret_step_or_reads_it(start):
    player = start(new("thiersville"))
    player.press("B", "Return")
    player.drag_from_roster("sniper", player.pixel("14E 20S"))
    assert "Sniper" in said(player)
    player.press("B", "Return", "Ctrl+Z")
    assert "made in secret" in player.notice
    assert "Sniper" not in said(player)
    player.press(",", ".")
    assert "Sniper" not in player.answer
    player.press("Esc", "B", "Return", "Ctrl+Z")
    assert player.view.units["sniper"].hex is None


def test_undoing_a_reveal_leaves_a_line_that_is_saved_and_cannot_be_undone(start):
    player = start(begun("st-barthelmy"))
    player.session.look_as("american")
    player.right_click("mortar", "Revealed")
    player.press("Ctrl+Z", "Ctrl+Z")
    assert player.view.units["mortar"].hidden
    (line,) = read_save(player.session.autosave_path).history.log()
    assert line.text.startswith("Undone, but it has been seen: Mortar is revealed")


@pytest.mark.parametrize("name", SCENARIOS)
def test_every_page_opens_and_every_rule_and_area_has_a_form(start, name):
    player = start(begun(name))
    player.session.look_as("referee")
    for key in ("L", "O", "G", "P", "F1", *(f"Ctrl+{page}" for page in range(1, 8))):
        player.press(key)
        assert player.answer
        assert not player.notice
    scenario, page = player.view.scenario, player.app.tool
    for section in [f"part:{k}" for k in scenario.parts] + [f"area:{k}" for k in scenario.areas]:
        page.set(section=section)
        (form,) = [block for block in page.blocks() if hasattr(block, "fields")]
        for field in form.fields:
            field.commit(field.text)  # What a form shows must read back as it is.
        assert form.fields
        assert not player.notice
        assert player.view.scenario == scenario


def test_an_edited_number_changes_the_card_and_undo_takes_it_back(start):
    player = start(begun("st-barthelmy"))
    player.press("Ctrl+0")
    player.open_rule("Spotting")
    sentence = [block for block in player.app.tool.blocks() if isinstance(block, Sentence)][1]
    next(gap for gap in sentence.pieces if getattr(gap, "text", "") == "3″").fill("5")
    player.push("Done")
    assert "Troops in cover | 3 | 4 | 5" in pinned(player)
    player.press("Ctrl+Z")
    assert "Troops in cover | 1 | 2 | 3" in pinned(player)


@pytest.mark.parametrize(
    ("side", "offered"),
    [
        (None, ["everybody"]),
        ("german", ["everybody", "the Germans"]),
        ("referee", ["everybody", "the Americans", "the Germans", "the referee"]),
    ],
)
def test_a_post_cannot_be_used_to_peek(start, side, offered):
    player = start(begun("st-barthelmy"))
    player.session.look_as(side)
    player.press("Ctrl+E")
    (box,) = [
        b for b in player.dialog.findChildren(QComboBox) if b.accessibleName() == "As seen by"
    ]
    assert [box.itemText(index) for index in range(box.count())] == offered
