"""Nothing of the user's is replaced unasked, and files are read as people deliver them."""

import json
import os
import zipfile

import pytest

from hexaid.app.cards import card_blocks
from hexaid.errors import InputError
from hexaid.files.autosaves import autosaves, games_folder
from hexaid.files.codes import code_for, read_code
from hexaid.files.disk import set_aside
from hexaid.files.document import decode
from hexaid.files.images import checked_image
from hexaid.files.outputs import MOST_COPIES, replaced_folder, write_output
from hexaid.files.saves import read_save, write_save
from hexaid.game.commands.by_hand import PlaceUnit
from hexaid.game.commands.turns import NextTurn
from hexaid.game.engine import apply_or_raise
from hexaid.game.history import History
from tests.tables import H, do, position, tractable

SMALL = """\
format: 1
title: {title}
rules: aam
clock: {{turns: 3}}
map:
  sheets:
    - {turned}sheet:
        format: 1
        letter: W
        labels: four-digit
        edges: whole
        rows:
          - {first}. f .
          - {second}. . .
          - {first}. . .
"""


def small(title="Brook", first="", second=" ", turned=""):
    return SMALL.format(title=title, first=first, second=second, turned=turned)


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def copies(name):
    return [copy.read_bytes() for copy in sorted((replaced_folder() / name).iterdir())]


@pytest.mark.parametrize("command", ["save", "share", "render", "report", "aid"])
@pytest.mark.parametrize("name", ["tractable.yaml", "eastern-front-d.yaml"])
def test_no_command_writes_over_a_scenarios_files(cli, tmp_path, command, name):
    cli("copy", "tractable", "mine")
    before = {path: path.read_bytes() for path in (tmp_path / "mine").iterdir()}
    status, _, error = cli(command, "mine/tractable.yaml", "-o", f"mine/{name}")
    assert (status, "left as it is" in error) == (2, True)
    assert {path: path.read_bytes() for path in (tmp_path / "mine").iterdir()} == before


def test_a_command_does_not_write_over_its_source_but_a_save_is_updated_in_place(cli):
    for made in (("share", "tractable", "-o", "a.zip"), ("render", "tractable", "-o", "a.png")):
        cli(*made)
        for command in (made[0], "save"):
            assert cli(command, made[-1], "-o", made[-1])[0] == 2
    cli("save", "tractable", "-o", "a.hexaid")
    assert cli("save", "a.hexaid", "--smoke", "gone", "-o", "a.hexaid")[0] == 0
    assert b"Smoke set by hand" not in copies("a.hexaid")[0]


def test_what_is_replaced_can_be_had_back(tmp_path):
    versions = [bytes([number]) for number in range(MOST_COPIES + 5)]
    for data in versions:
        write_output(tmp_path / "turn.png", data)
    assert copies("turn.png") == versions[-MOST_COPIES - 1 : -1]


def test_the_copy_goes_beside_the_file_if_hexaids_folder_cannot_take_it(tmp_path, home):
    home.write_text("in the way")
    for data in (b"one", b"two", b"three"):
        write_output(tmp_path / "turn.png", data)
    assert {path.read_bytes() for path in tmp_path.glob("turn.png*")} == {b"one", b"two", b"three"}


def test_setting_a_file_aside_keeps_the_earlier_backup(tmp_path):
    for text in ("one", "two"):
        (tmp_path / "d.yaml").write_text(text)
        set_aside(tmp_path / "d.yaml")
    assert {path.read_text() for path in tmp_path.glob("*.bak")} == {"one", "two"}


@pytest.mark.slow
def test_a_new_reports_pictures_do_not_replace_other_files(cli, tmp_path):
    cli("report", "tractable", "-o", "first.md")
    [picture] = tmp_path.glob("first-*.png")
    (mine := picture.with_name(picture.name.replace("first", "second"))).write_text("mine")
    cli("report", "tractable", "-o", "second.md")
    assert mine.read_text() == "mine"
    assert f"{mine.stem}-2.png" in (tmp_path / "second.md").read_text("utf-8")


def test_a_dot_in_a_zips_name_is_not_its_ending(cli, tmp_path):
    cli("share", "tractable", "-o", "Tractable v1.2")
    assert zipfile.is_zipfile(tmp_path / "Tractable v1.2.zip")


def test_a_game_saved_for_play_has_fresh_dice_unless_a_seed_is_given(cli, tmp_path):
    def seed(*options):
        cli("save", "red-dawn", "-o", "a.hexaid", *options)
        return read_save(tmp_path / "a.hexaid").history.state.luck.seed

    assert len({seed(), seed(), 0}) == 3
    assert (seed("--seed", "0"), seed("--seed", "7")) == (0, 7)


@pytest.mark.parametrize("junk", [b"\0\0\0\n", b'{"do": "x", "changes": [[["time"], 7]]}\n'])
@pytest.mark.parametrize(("sound", "dropped"), [(2, "last action is"), (1, "last 2 actions are")])
def test_a_damaged_save_opens_as_far_as_it_is_sound(tmp_path, junk, sound, dropped):
    history = History(position())
    for _ in range(3):
        history.record(apply_or_raise(history.state, NextTurn()))
    write_save(path := tmp_path / "game.hexaid", history)
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join([*lines[: sound + 1], junk, *lines[sound + 2 :]]))
    opened = read_save(path)
    assert opened.history.state == history.done[sound - 1].state
    assert dropped in opened.notice


@pytest.mark.skipif(os.name == "nt", reason="Links need rights there")
def test_what_cannot_be_read_among_the_games_is_passed_over():
    (games_folder() / "folder.hexaid").mkdir(parents=True)
    (games_folder() / "old.hexaid").symlink_to("gone")
    (games_folder() / "loop.hexaid").symlink_to("loop.hexaid")
    write_save(games_folder() / "real.hexaid", History(position()))
    assert [path.name for path in autosaves()] == ["real.hexaid"]


def zip_of(name, files):
    with zipfile.ZipFile(name, "w") as archive:
        for path, text in files.items():
            (entry := zipfile.ZipInfo()).filename = path
            archive.writestr(entry, text)


@pytest.mark.parametrize("other", ["old copy/brook.yaml", "stray.hexaid"])
def test_a_zip_with_several_things_names_them_and_each_can_be_opened(cli, tmp_path, other):
    write_save(tmp_path / "game", History(position()))
    second = (tmp_path / "game").read_bytes() if "stray" in other else small("Operation Old")
    zip_of("both.zip", {"brook.yaml": small(), other: second})
    status, _, error = cli("post", "both.zip")
    choices = [line.strip() for line in error.splitlines()[1:]]
    assert (status, len(choices)) == (2, 2)
    titles = sorted(cli("post", choice)[1].split()[0].strip(":,") for choice in choices)
    assert titles == ["Brook", "Operation"]


def test_a_backslash_separates_a_zips_folders(cli, tmp_path):
    cli("copy", "tractable", "mine")
    zip_of("w.zip", {f"mine\\{p.name}": p.read_bytes() for p in (tmp_path / "mine").iterdir()})
    assert cli("check", "w.zip")[1] == "w.zip is a sound scenario.\n"


OLD, NEW = (code_for(do(position(), PlaceUnit("tiger", H(at))).view()) for at in ("0414", "0512"))


@pytest.mark.parametrize(
    "post",
    [
        f"[quote=Ann]{OLD}[/quote]\nMy move: {NEW}",
        f"{NEW}\n[QUOTE][quote]{OLD}[/quote]{OLD}[/QUOTE]",
        f"> Your move\n> {OLD}\n\n{NEW}",
        f"<blockquote>{OLD}</blockquote>{NEW}",
    ],
)
def test_of_several_codes_the_unquoted_one_opens_and_says_so(post):
    assert read_code(post)[:2] == read_code(NEW)[:2]
    assert "not in a quote" in read_code(post).notice


def test_two_unquoted_codes_are_refused_unless_they_are_the_same():
    with pytest.raises(InputError, match="2 position codes"):
        read_code(f"{OLD} or {NEW}")
    assert read_code(f"{NEW} again {NEW}") == read_code(NEW)


@pytest.mark.parametrize("dash", ["–", "—", "\u2011", "−", "--", "\\-"])
def test_any_dash_in_a_code_is_a_hyphen(dash):
    assert read_code(NEW.replace("-", dash)) == read_code(NEW)


@pytest.mark.parametrize(("ruling", "meant"), [("by-range", None), ("last-limit", "last-limit")])
def test_a_code_that_names_no_ruling_for_the_clouds_edge_means_by_range(ruling, meant):
    posted = read_code(code_for(position(rules={"outside-cloud": ruling}).view()))
    assert posted.data.get("rulings", {}).get("outside-cloud") == meant
    assert posted.among([tractable()], 0).rulings["outside-cloud"] == ruling


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"RIFF\x10\0\0\0WEBPVP8 ", "a WebP picture"),
        (b"II*\0\x08\0\0\0", "a TIFF picture"),
        (b"\0\0\0\x18ftypheic\0\0\0\0", "a HEIC picture"),
        (b'<?xml version="1.0"?>\n<map orientation="hexagonal"/>', "an XML file"),
        (b'<?xml version="1.0"?>\n<!-- drawn -->\n<svg/>', "an SVG"),
    ],
)
def test_a_file_that_cannot_be_read_is_called_what_it_is(cli, tmp_path, data, kind):
    (tmp_path / "map.dat").write_bytes(data)
    assert f"is {kind}" in cli("check", "map.dat")[2]
    with pytest.raises(InputError, match=f"is {kind}"):
        checked_image(data, "map.dat")


def test_a_refusal_quotes_a_few_words_at_most(cli, tmp_path):
    (tmp_path / "map.csv").write_text("0101,clear\n" * 200)
    assert len(cli("check", "map.csv")[2]) < 160


@pytest.mark.parametrize("word", ["Zoë", "Übung für Jäger", "½ ° ×", "“x” – €5"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_one_accent_in_a_long_file_is_read_as_it_was_typed(word, encoding):
    text = "rows:\n" + "  - . . f . . h\n" * 20_000 + f"title: {word}\n"
    assert decode(text.encode(encoding)) == text


def test_a_stagger_or_a_label_that_hexaid_takes_otherwise_is_not_passed_in_silence(cli, tmp_path):
    def told(**changes):
        (tmp_path / "brook.yaml").write_text(small(**changes))
        return cli("sight", "brook.yaml", "0101", "0202")[2]

    assert told() == ""
    assert "first row is indented" in told(first=" ", second="")
    assert "either of two hexes" in told(turned="upright: X\n      ")


def test_an_ability_that_hexaid_does_not_play_is_said_to_be_the_players(cli, tmp_path):
    cli("copy", "tractable", "mine")
    for path in (tmp_path / "mine").glob("*.yaml"):
        text = path.read_text("utf-8").replace("\nabilities: []", "\nabilities: [Hovering]")
        path.write_text(text.replace("[Flanking Attack]", "[Flanking Attack, Hovering]"), "utf-8")
    assert "does nothing with Hovering" in cli("check", "mine/tractable.yaml")[1]
    cli("save", "mine/tractable.yaml", "-o", "a.hexaid")
    view = read_save(tmp_path / "a.hexaid").history.state.view()
    assert "Played by hand" in dict(next(card_blocks(view, "m10")).abilities)["Hovering"]


def test_a_zone_too_small_for_its_units_is_reported_and_not_playtested(cli, tmp_path):
    cli("copy", "tractable", "mine")
    path = tmp_path / "mine" / "tractable.yaml"
    path.write_text(path.read_text("utf-8").replace("grenadier: 2", "grenadier: 400"), "utf-8")
    for command in (("check", path), ("playtest", path, "--games", "1")):
        status, _, error = cli(*command)
        assert (status, "too few hexes to set up" in error) == (2, True)
    assert json.loads(cli("score", path, "--json")[1])["sides"]
