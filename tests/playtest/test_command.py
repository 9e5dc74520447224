import csv
import json

import pytest

from hexaid.cli.arguments import parse
from hexaid.cli.playtest import planned
from hexaid.files.saves import read_save, write_save
from hexaid.game import questions
from hexaid.game.history import History
from hexaid.playtest.run import Run
from tests.cli.test_cli import python
from tests.game.hex_game.games import game
from tests.playtest import samples
from tests.playtest.samples import skirmish_file
from tests.tables import EDGE, EDGE_OPTION, H


def plan(*words):
    return planned(parse(["playtest", *map(str, words)]))


@pytest.mark.slow
def test_a_run_its_files_and_a_replay_of_one_game(cli, tmp_path):
    words = ["playtest", skirmish_file(tmp_path), "--games", 3, "--seed", 4, "--versus", "firefly"]
    words += ["--player", "Blue=Random"]
    status, out, _ = cli(*words, "--json", "-o", tmp_path / "a.csv", "-o", tmp_path / "a.md")
    answer = json.loads(out)
    assert (status, answer["games"], sum(answer["wins"].values())) == (0, 3, 3)
    assert (list(answer["wins"]), list(answer["mean_score"])) == (
        ["red", "blue", "draw"],
        ["red", "blue"],
    )
    assert answer["players"] == {"red": "computer", "blue": "random"}
    assert (tmp_path / "a.md").read_text("utf-8").startswith("## Skirmish: computer playtests")

    assert cli(*words, "--replay", 3, "-o", tmp_path / "a.hexaid")[0] == 0
    end = read_save(tmp_path / "a.hexaid").history.state
    *_, last = csv.reader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines())
    assert last[:3] == ["A Firefly too", "3", str(end.luck.seed)]
    assert list(map(float, last[4:6])) == list(questions.score(end).totals.values())
    assert "this game is over" in cli("playtest", tmp_path / "a.hexaid")[2]


@pytest.mark.slow
def test_qt_is_loaded_only_for_a_picture(tmp_path):
    code = "import sys, hexaid.cli as c; c.main(sys.argv[1:]); print('PySide6' in sys.modules)"
    words = ("-c", code, "playtest", skirmish_file(tmp_path), "--games", 1, "-o")
    assert python(*words, tmp_path / "a.bbcode").stdout.endswith("False\n")
    assert python(*words, tmp_path / "a.png", "--width", 500).stdout.endswith("True\n")
    assert int.from_bytes((tmp_path / "a.png").read_bytes()[16:20]) == 500


@pytest.mark.slow
def test_a_failure_prints_the_results_so_far_and_exits_1(cli, monkeypatch):
    monkeypatch.setattr("hexaid.cli.playtest.Run", lambda plan, jobs: Run(plan, 1, samples.raising))
    status, out, err = cli("playtest", "tractable", "--versus", "panther")
    assert (status, "3 games of the 100 planned" in out) == (1, True)
    assert "Traceback" in err
    assert "Game 4 of the variant panther failed (seed 0" in err


def test_each_game_rolls_its_own_edge_unless_it_is_given():
    assert questions.edge_faces(plan("tractable").opening(0, 1)) == []
    given = plan("tractable", *EDGE_OPTION, "--at", "tiger=0611", "--versus", "sandbags")
    for variant in (0, 1):
        start = given.opening(variant, 1)
        assert (questions.edge_faces(start), start.units["tiger"].hex) == (EDGE, H("0611"))


def test_versus_takes_options_rulings_and_files(tmp_path):
    names = [v.name for v in plan("tractable", "--versus", "all-options").variants]
    assert (len(names), names[:2]) == (11, ["base", "panther"])
    both = plan("tractable", "--versus", "Panther, stacking=2").variants[1].start
    assert (both.options, both.rulings["stacking"]) == (("panther",), "2")
    longer = skirmish_file(tmp_path, ("turns: 2", "turns: 3"), name="longer.yaml")
    other = plan(skirmish_file(tmp_path), "--option", "firefly", "--versus", longer).variants[1]
    assert (other.text, other.start.last_turn) == ("longer.yaml", 3)
    assert other.start.options == ("firefly",)


def test_a_saved_game_is_played_on_and_keeps_its_forces(cli, tmp_path):
    write_save(save := tmp_path / "a.hexaid", History(begun := game("m10=0112")))
    start = plan(save).opening(0, 1)
    assert (start.units, start.time, start.mode) == (begun.units, begun.time, "play")
    assert start.luck != begun.luck
    assert plan("tractable", "--versus", save).variants[1].start.units == begun.units
    assert "once the game has begun" in cli("playtest", save, "--option", "panther")[2]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("red-dawn", "the computer cannot play"),
        ("tractable --games 0", "1 to 100,000 games, not 0"),
        ("tractable --jobs 0", "1 to 60 jobs, not 0"),
        ("tractable --player germn=random", "did you mean 'german'"),
        (
            "tractable --player german=human",
            "choose from computer, expert, novice, baseline, random",
        ),
        ("tractable --player random", "takes SIDE=PLAYER"),
        ("tractable --versus panthr", "did you mean 'panther'"),
        ("tractable --versus stacking=9", "unknown stacking option"),
        ("tractable --versus panther,two-panthers", "change the same units"),
        ("tractable --option panther --versus panther", "the base already has panther"),
        ("tractable --versus thiersville", "the computer cannot play"),
        ("tractable --versus skirmish.yaml", "its sides are red and blue"),
        ("tractable --versus missing.yaml", "cannot read missing.yaml"),
        ("tractable --scenario skirmish.yaml", "to compare a scenario, use --versus"),
        ("tractable --density 0610=3", "so give --edge"),
        ("tractable -o a.doc", "its name must end in .csv"),
        ("tractable -o nowhere/a.csv", "there is no folder nowhere"),
        ("tractable -o a.hexaid", "say which game"),
        ("tractable -o a.csv --width 500", "--width is for a picture"),
        ("tractable --replay 1", "give -o FILE.hexaid"),
        ("tractable --games 5 --replay 6 -o a.hexaid", "the games are 1 to 5, not 6"),
        ("tractable --replay 1 --versus all-options -o a.hexaid", "give one --versus"),
        ("tractable --replay 0 -o a.hexaid", "the games are 1 to 100,000, not 0"),
        ("tractable --replay -1 -o a.hexaid", "the games are 1 to 100,000, not -1"),
        ("tractable --games 0 --replay 1 -o a.hexaid", "1 to 100,000 games, not 0"),
        ("tractable --jobs -1", "1 to 60 jobs, not -1"),
        ("tractable --replay 1 --json -o a.hexaid", "takes no --json"),
    ],
)
def test_bad_input_is_refused_before_any_game(cli, line, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(skirmish_file(tmp_path).parent)
    status, out, err = cli("playtest", *line.split())
    assert (status, out) == (2, "")
    assert cause in err
