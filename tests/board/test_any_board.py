"""Gaps, either stagger, a game's own labels, and kinds of hexside of one's own."""

import json
import random
from fractions import Fraction

import pytest

from hexaid.board.numbering import Axis, Numbering, inferred
from hexaid.files.scenarios import blank_scenario, blank_scenario_path
from hexaid.files.yaml_writer import as_yaml, typed
from hexaid.geometry.grids import Grid

SPOTS = [(file, row) for file in range(1, 34) for row in range(1, 11)]
ROWS = "rows: [. . . ., . . . ., . . . ., . . . .]"


@pytest.fixture
def ask(cli, tmp_path):
    """Ask a question of a scenario with one sheet. It gives the answer, or else the complaint."""

    def run(keys, line, placed="", rules="aam"):
        text = (
            blank_scenario_path()
            .read_text(encoding="utf-8")
            .replace("rules: aam", f"rules: {rules}")
        )
        sheet = f"{{format: 1, letter: W, labels: four-digit, edges: whole, {keys}}}"
        own = f"map: {{sheets: [{{sheet: {sheet}, {placed}}}]}}\n"
        text = text[: text.index("map:")] + own + text[text.index("clock:") :]
        (path := tmp_path / "board.yaml").write_text(text, encoding="utf-8")
        command, *words = line.split()
        status, out, cause = cli(command, str(path), *words)
        return cause if status else json.loads(out) if "--json" in words else out

    return run


def range_of(answer):
    [target] = answer["targets"].values()
    return target["range"]


@pytest.mark.parametrize("tops", ["pointy", "flat"])
@pytest.mark.parametrize(("shifted", "apart"), [("even", 2), ("odd", 1)])
def test_either_stagger_can_be_stated(ask, tops, shifted, apart):
    keys = f"tops: {tops}, shifted: {shifted}, {ROWS}"
    assert range_of(ask(keys, "sight 0101 0202 --json")) == apart
    assert "0101 to 0202" in ask(keys, "sight 0101 0202")
    assert list(ask(keys, "sight 0101 0202 --json")["targets"]) == ["0202"]


@pytest.mark.parametrize(
    "rows", ["rows: [. . ., . f, . . .]", "shifted: odd, rows: [. ., . f ., . .]"]
)
def test_rows_can_be_long_and_short_in_turn(ask, rows):
    assert len(ask(rows, "sight 0101 --json")["targets"]) == rows.count(".") + 1
    assert "row 3 has 2 hexes, not 3" in ask("rows: [. . ., . . ., . .]", "sight 0101")


def test_four_digits_are_never_a_grid_name_where_they_could_be_a_label(ask):
    keys = f"numbering: {{files: {{like: 01, start: 0}}, rows: {{like: 01}}}}, {ROWS}"
    assert list(ask(keys, "sight 0001 0101 --json")["targets"]) == ["002001"]
    assert "unknown hex '0404'" in ask(keys, "sight 0001 0404")


def test_a_sheet_by_itself_opens_as_a_new_scenario(cli, tmp_path):
    (path := tmp_path / "s.yaml").write_text(
        f"format: 1\nletter: A\nlabels: Letters\nedges: whole\n{ROWS}"
    )
    assert "A1 to D4" in cli("sight", str(path), "a1", "0404")[1]


def test_a_gap_is_no_hex_but_can_be_seen_across(ask):
    keys = "gap: x, rows: [. . ., . x x, . . .]"
    assert set(ask(keys, "sight 0101 --json")["targets"]) == {
        "0101", "0201", "0301", "0102", "0103", "0203", "0303",
    }  # fmt: skip
    assert ask(keys, "move --unit north-tank 0301 --json")["reach"]["0303"]["cost"] == 4
    assert "In sight\nRange 2, by a gap." in ask(keys, "sight 0201 0303")
    assert "unknown hex '0202'" in ask(keys, "sight 0101 0202")
    assert "has a gap there" in ask(f"{keys}, roads: [[0102, 0202]]", "sight 0101")
    assert "nothing but gaps" in ask("gap: x, rows: [x x, x x]", "sight 0101")


def test_a_label_on_a_turned_sheet_means_the_hex_that_it_is_printed_on(ask):
    assert range_of(ask(ROWS, "sight 0101 W0101 --json", "upright: x")) == 0
    [name] = ask(ROWS, "sight 0101 0102 --json", "upright: x")["targets"]
    assert range_of(ask(ROWS, f"sight 0102 {name} --json", "upright: x")) == 0


def test_a_games_own_labels_are_shown_and_understood(ask):
    keys = f"numbering: {{files: {{like: AA, start: 25}}, rows: {{like: 1}}}}, {ROWS}"
    assert "Y1 to BB4" in ask(keys, "sight y1 0404")
    assert "Y1 to BB4" in ask(keys, "sight W0101 bb4", "upright: x")


@pytest.mark.parametrize("seed", range(25))
def test_a_scheme_is_inferred_from_a_few_labels(seed):
    chance = random.Random(seed)
    likes = chance.choice([("01", "01"), ("aa", "1"), ("1", "aa"), ("ab", "01"), ("001", "001")])
    files, rows = (
        Axis(like=like, start=chance.randint(2, 20) + last * back, backwards=back)
        for like, last, back in zip(
            likes, (33, 10), chance.choices([False, True], k=2), strict=True
        )
    )
    printed = Numbering(
        files=files,
        rows=rows,
        first=chance.choice(["files", "rows"]),
        between=chance.choice(["", "", "-"]),
        nudge=chance.choice([0, 0, 1, -1]),
    )
    grid, typed, wanted = chance.choice(list(Grid)), {}, chance.choice(SPOTS)
    while wanted:
        typed[wanted] = printed.label(wanted, grid).lower()
        scheme, wanted = inferred(typed, SPOTS, grid)
    assert len(typed) <= 3
    assert [scheme.label(s, grid) for s in SPOTS] == [printed.label(s, grid) for s in SPOTS]


@pytest.mark.parametrize("typed", [{(1, 1): "?"}, {(1, 1): "A1", (2, 1): "F9"}, {(1, 1): "²3"}])
def test_labels_that_follow_no_scheme_give_none(typed):
    assert inferred(typed, SPOTS, Grid.POINTY) == (None, None)


def test_a_hexside_of_ones_own_bars_rolls_and_blocks(ask, tmp_path):
    cliff = {"soldier": {"roll": 5}, "vehicle": {"entry": "barred"}, "blocks-sight": True}
    rules = typed(blank_scenario().rules) | {"hexsides": {"cliff": cliff}}
    (tmp_path / "mine.yaml").write_bytes(as_yaml(rules))
    keys, mine = f"hexsides: {{cliff: [0201/0301]}}, {ROWS}", {"rules": "mine.yaml"}
    climb = ask(keys, "move --unit north-infantry-1 0201 --json", **mine)["reach"]["0301"]
    assert Fraction(climb["chance"]) == Fraction(1, 3)
    assert "cannot cross the cliff" in ask(keys, "move --unit north-tank 0201 0301", **mine)
    assert "a cliff on" in ask(keys, "sight 0101 0401", **mine)
    assert ask(keys, "sight 0101 --json", **mine)["targets"]["0401"]["verdict"] == "terrain"
    assert "unknown kind of hexside 'crag'" in ask(keys.replace("cliff", "crag"), "sight 0101")
