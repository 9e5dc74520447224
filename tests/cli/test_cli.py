import doctest
import json
import os
import re
import shlex
import struct
import subprocess
import sys

import pytest

from docs.abilities_page import abilities_page
from docs.rulings_page import rulings_page
from hexaid.files.saves import write_save
from hexaid.game.commands.by_hand import PlaceUnit, SetMud
from hexaid.game.commands.moving import Move
from hexaid.game.history import History
from tests.tables import EDGE, EDGE_OPTION, ROOT, H, do, position


@pytest.fixture
def ask(cli):
    def run(line):
        status, out, err = cli(*line.split(), *EDGE_OPTION, "--json")
        assert (status, err) == (0, "")
        return json.loads(out)

    return run


def python(*words, **environment):
    """Runs in a process of its own, with no display."""
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    env = {k: v for k, v in os.environ.items() if k not in hidden} | environment
    command = [sys.executable, *map(str, words)]
    return subprocess.run(
        command, cwd=ROOT, env=env, capture_output=True, text=True, errors="replace"
    )


def test_sight_to_one_hex(ask):
    answer = ask("sight tractable d54a 0902")
    assert (len(answer["smoke"]), answer["edge"], list(answer["targets"])) == (106, EDGE, ["0902"])
    target = answer["targets"]["0902"]
    assert (target["range"], target["verdict"], target["chance"]) == (2, "unrolled", "3/8")
    assert "limit of 9" in target["reason"]


def test_sight_to_every_hex(ask):
    targets = ask("sight tractable 0702 --smoke thinning")["targets"]
    assert (len(targets), targets["0702"]["chance"]) == (179, "1")
    assert {target["verdict"] for target in targets.values()} == {
        "terrain",
        "smoke",
        "seen",
        "unrolled",
    }


def test_position_options(ask):
    assert ask("sight tractable 0702 --smoke gone")["smoke"] == []
    with_dice = ask("sight tractable 0702 0902 --density 0702=1 --density D54A=4 --density 0716=2")
    assert with_dice["targets"]["0902"]["chance"] == "5/18"
    ruled = ask("sight tractable 0914 0910 --rule Outside-Cloud=TABLE-ONLY")
    assert ruled["targets"]["0910"]["verdict"] == "smoke"
    assert ask("move tractable --unit sherman-1 0908 0909 --at engineers=E68A")["chance"] == "2/3"
    assert ask("move tractable --unit tiger 0611 --state tiger=disrupted")["reach"] == {}


def test_an_edge_left_out_is_rolled_from_the_seed_and_reported(cli):
    def edge(*options):
        return json.loads(cli("sight", "tractable", "0702", "--json", *options)[1])["edge"]

    assert edge() == edge("--seed", 0) != edge("--seed", 1)
    assert f"--edge {','.join(map(str, edge()))}" in cli("sight", "tractable", "0702")[1]


def test_move(ask):
    reach = ask("move tractable --unit sherman-1 0702")["reach"]
    assert "0702" not in reach
    assert reach["0704"] == {
        "cost": 2,
        "chance": "1",
        "path": ["0702", "0703", "0704"],
        "path_cost": 2,
    }
    path = "move tractable --unit sherman-1 0702 0703 0704 0705"
    assert ask(path).items() >= {"cost": 3, "chance": "7/27"}.items()
    assert ask(f"{path} --dice 2,5,3,6,6").items() >= {"ended": "0704", "status": "free"}.items()
    assert ask("move tractable 0908 --unit sherman-1 0909 --dice 2,3")["status"] == "mired"


def test_a_saved_game_is_a_source(cli, tmp_path):
    write_save(path := tmp_path / "game.hexaid", History(position(density={"0702": 4})))
    assert "28% to see" in cli("sight", path, "0702", "0902")[1]
    assert "a sound saved game" in cli("check", path)[1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("sight tractable E70", "did you mean E70A or E70X?"),
        ("sight tractable F48X", "folded under"),
        ("sight tractable E99A", "unknown hex 'E99A'"),
        ("sight tractable 0702 --density 0702=7", "cannot show 7"),
        ("sight tractable 0702 --density 0716=0", "cannot show 0"),
        ("sight tractable 0702 --density 0702", "takes HEX=N"),
        (
            "sight tractable 0702 --edge 5,4,3,1,6,2,4,5,1",
            "needs 10 dice, one for each file, not 9",
        ),
        ("sight tractable 0702 --edge 5,4,3,1,6,2,4,5,1,x", "'x' is not a die's face"),
        ("sight tractable 0702 --rule outside-clod=by-depth", "did you mean 'outside-cloud'?"),
        ("sight tractable 0702 --rule after-thinning=x", "choose from gone, stays"),
        ("sight tractable 0702 --at tigre=0611", "did you mean 'tiger'?"),
        ("sight tractable 0702 --state nco=damaged", "only vehicles can be damaged"),
        ("sight tractable 0702 --state nco=asleep", "unknown condition 'asleep'"),
        ("sight tractible 0702", "did you mean 'tractable'?"),
        ("sight lost.yaml 0702", "no such file"),
        ("sihgt tractable 0702", "did you mean 'sight'?"),
        ("move tractable --unit sherman-1 0702 0704", "the path has a gap"),
        ("move tractable --unit sherman-3 0702", "unknown unit 'sherman-3'"),
        ("move tractable --unit tiger 0608 0607", "may not cross the Laison"),
        ("move tractable --unit sherman-1 0908 0909 --dice 2", "too few dice"),
        ("move tractable --unit sherman-1 0908 0909 --dice 2,4,7", "cannot show 7"),
        ("move tractable --unit sherman-1 0908 --dice 2", "needs a path"),
        ("render tractable -o map.bmp", "must end in .png"),
        ("render tractable -o no/such/folder/map.png", "cannot write"),
        ("render tractable -o map.png --width 5", "under the limit"),
        ("render tractable -o map.png --width 90000", "100 megapixels"),
        ("render tractable -o map.png --side french", "unknown side 'french'"),
    ],
)
def test_bad_input_exits_2_with_its_cause(cli, qapp, line, cause):
    status, out, err = cli(*line.split())
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize(
    "path", [*ROOT.glob("scenarios/*"), *ROOT.glob("resources/*/*.yaml")], ids=str
)
def test_every_bundled_file_checks_clean(cli, path):
    status, out, _ = cli("check", path)
    assert status == 0
    assert "is a sound" in out


def test_check_prints_file_line_and_column(cli, tmp_path):
    (path := tmp_path / "sheet.yaml").write_text("format: 1\nletter: A\nrows: [. ., z, . .]")
    status, _, err = cli("check", path)
    assert status == 2
    assert err.startswith(f"{path}:3:13: unknown terrain 'z'")


@pytest.mark.slow
def test_a_command_that_draws_nothing_never_loads_qt():
    code = (
        "import sys, hexaid.cli as c; c.main('sight tractable 0702'.split()); print(*sys.modules)"
    )
    modules = python("-c", code).stdout
    assert "hexaid.rules.hex_game.sight" in modules
    assert "PySide6" not in modules


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can lack a display")
def test_with_no_display_the_window_says_so_in_a_sentence():
    result = python("-m", "hexaid")
    assert result.returncode == 2
    assert "there is no display" in result.stderr
    assert len(result.stderr.splitlines()) == 1


@pytest.mark.slow
def test_render_needs_no_display_and_ignores_the_screens_scale_and_the_locale(tmp_path):
    (folder := tmp_path / "Königstiger 地図").mkdir()
    sizes = set()
    for scale in ("1", "1.5", "2"):
        words = ("-m", "hexaid", "render", "tractable", "-o", folder / "map.png", "--width", 600)
        result = python(*words, QT_SCALE_FACTOR=scale, LC_ALL="C", PYTHONCOERCECLOCALE="0")
        assert result.returncode == 0, result.stderr
        sizes.add(struct.unpack(">II", (folder / "map.png").read_bytes()[16:24]))
    ((width, height),) = sizes
    assert width == 600 < height


def test_the_readmes_examples(cli):
    examples = re.findall(r"(?m)^\$ hexaid (.*)\n(.*)", (ROOT / "README.md").read_text("utf-8"))
    assert examples
    for line, first_line in examples:
        assert cli(*shlex.split(line))[1].splitlines()[0] == first_line


def test_the_manuals_examples(cli, tmp_path):
    result = doctest.testfile(
        str(ROOT / "docs/reference/command-line.md"), module_relative=False, encoding="utf-8"
    )
    assert result.attempted
    assert not result.failed
    example, *_ = re.findall(
        r"(?s)```yaml\n(.*?)```", (ROOT / "docs/reference/formats.md").read_text("utf-8")
    )
    (path := tmp_path / "example.yaml").write_text(example)
    assert "Blocked by forest" in cli("sight", path, "0101", "0301")[1]


def test_the_rulings_page_is_up_to_date():
    assert (ROOT / "docs/reference/rulings.md").read_text("utf-8") == rulings_page()


def test_the_abilities_page_is_up_to_date():
    assert (ROOT / "docs/reference/abilities.md").read_text("utf-8") == abilities_page()


def test_a_label_that_a_ruling_explains_is_refused_with_that_ruling(cli):
    status, _, error = cli("sight", "tractable", "f48x", "F37A")
    assert status == 2
    assert "We take F37A" in error
    assert "ruling" not in cli("sight", "tractable", "F99X")[2]


def test_move_takes_account_of_a_saved_units_mud(cli, ask, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    state = do(position("gone"), PlaceUnit("m10", H("0908")))
    state = do(state, Move("m10", [H("0909")]), [1])
    write_save(tmp_path / "mired.hexaid", History(state))
    write_save(tmp_path / "stuck.hexaid", History(do(state, SetMud("m10", "stuck"))))
    assert ask("move stuck.hexaid --unit m10 0908")["reach"] == {}
    assert "is stuck" in cli("move", "stuck.hexaid", "--unit", "m10", "0908", "0808")[2]
    reached = ask("move mired.hexaid --unit m10 0908")["reach"]
    assert (reached["0808"]["chance"], reached["0808"]["back_out"]) == ("2/3", 3)
    assert ask("move mired.hexaid --unit m10 0908 0909")["chance"] == "1/3"
    assert "starts there" in cli("move", "mired.hexaid", "--unit", "m10", "0808")[2]
    for path, die, ending in [
        ("0909", 5, ("0909", "free")),
        ("0909", 4, ("0908", "stuck")),
        ("0808", 3, ("0808", "free")),
        ("0808", 2, ("0908", "stuck")),
    ]:
        played = ask(f"move mired.hexaid --unit m10 0908 {path} --dice {die}")
        assert (played["ended"], played["status"]) == ending
