"""Copying, saving and passing on a scenario."""

import difflib
import io
import re
import struct
import zipfile
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hexaid.board.photo import Image, Photo
from hexaid.errors import InputError
from hexaid.files.archives import zipped
from hexaid.files.copies import scenario_data, write_new, written_out
from hexaid.files.corrections import Corrections
from hexaid.files.document import FileError, has_comments
from hexaid.files.rewrites import plan_rewrite
from hexaid.files.saves import Journal, read_save, write_save
from hexaid.files.scenarios import load_scenario, load_with_files
from hexaid.files.sources import open_source, source_files
from hexaid.game.editing import sheets
from hexaid.game.editing.forces import with_new_card
from hexaid.game.history import History
from hexaid.game.state import State
from tests.tables import ROOT, H, position, random_position, tractable

PNG = (ROOT / "docs/pictures/sight.png").read_bytes()


def same(one, other):
    return scenario_data(one) == scenario_data(other)


def opened(source):
    return open_source(str(source), 0).history.state.scenario


def with_photo(scenario):
    photo = Photo(file=Image.of(PNG), corners=((0.1, 0.1), (0.91234, 0), (1, 1), (0, 0.8)))
    frame = scenario.map.arrangement.frame
    return scenario.replace(map=scenario.map.with_photo(photo, frame, ["D", "E", "F"]))


def painted(scenario, name="0310"):
    return scenario.replace(map=scenario.map.with_symbols({H(name): "f"}))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def mine(cli, tmp_path):
    status, out, _ = cli("copy", "tractable", tmp_path / "Zoë's 地図")
    assert status == 0
    return Path(out.strip())


def test_a_copy_is_the_same_scenario_with_its_comments_and_needs_no_bundled_file(mine):
    loaded = load_with_files(mine)
    assert same(loaded.scenario, tractable())
    assert {named.path.parent for named in loaded.named} == {mine.parent}
    assert "# From north to south." in mine.read_text("utf-8")


def test_copy_never_overwrites(cli, mine):
    mine.unlink()
    before = contents(mine.parent)
    status, _, errors = cli("copy", "tractable", mine.parent)
    assert (status, "will not overwrite" in errors) == (2, True)
    assert contents(mine.parent) == before


def test_a_copy_gathers_files_from_anywhere_however_they_are_named(mine, tmp_path):
    (elsewhere := tmp_path / "far away").mkdir()
    (elsewhere / "my scan.PNG").write_bytes(PNG)
    text = (
        mine.with_name("eastern-front-e.yaml").read_text("utf-8") + "photo: {file: 'my scan.PNG'}\n"
    )
    (elsewhere / "eastern-front-d.yaml").write_text(text, "utf-16")
    mine.write_text(
        mine.read_text("utf-8").replace(
            "eastern-front-e.yaml", '&e "../far away/eastern-front-d.yaml"'
        ),
        "utf-8",
    )
    assert same(opened(write_new(tmp_path / "again", source_files(str(mine)))), opened(mine))


@pytest.mark.slow
@given(st.integers(0, 10_000))
@settings(max_examples=8)
def test_what_is_written_reads_back_the_same(tmp_path_factory, seed):
    scenario = with_photo(random_position(seed).scenario)
    path = write_new(tmp_path_factory.mktemp("own"), written_out(scenario))
    assert same(load_scenario(path), scenario)
    assert written_out(load_scenario(path)) == contents(path.parent)


AWKWARD = [
    "0101",
    "12:30",
    "no",
    "1.10",
    "null",
    "~",
    "Königstiger 地図",
    "a: [b] #c",
    "- x",
    "'",
    "&a *b",
]


@pytest.mark.parametrize("text", [*AWKWARD, "two\nlines " * 20])
def test_text_survives_a_save_as_label_name_and_key(tmp_path, text):
    scenario = with_new_card(tractable(), "german", text, None).replace(title=text)
    options = {text.strip().lower(): scenario.options["panther"]}
    scenario = scenario.replace(map=scenario.map.with_place(H("0101"), text), options=options)
    scenario = scenario.replace(
        sides=scenario.sides | {"canadian": scenario.sides["canadian"].replace(zones=())}
    )
    assert same(load_scenario(write_new(tmp_path, written_out(scenario))), scenario)


def test_one_painted_hex_is_one_changed_line_of_one_file(tmp_path):
    confirmed = tractable().replace(map=tractable().map.with_stand_in(False))
    loaded = load_with_files(write_new(tmp_path, written_out(confirmed)))
    ((path, data),) = plan_rewrite(loaded, painted(loaded.scenario)).files.items()
    lines = difflib.ndiff(path.read_text("utf-8").splitlines(), data.decode().splitlines())
    assert [line for line in lines if line[0] in "+-"] == [
        "-   - . . . . . . . . f . .",
        "+   - . . . f . . . . f . .",
    ]


def test_only_the_files_that_would_lose_comments_are_named_and_they_are_kept(mine):
    loaded = load_with_files(mine)
    rewrite = plan_rewrite(
        loaded, edited := with_photo(painted(loaded.scenario)).replace(title="Mine")
    )
    assert sorted(path.stem[-1] for path in rewrite.commented) == ["d", "e", "e", "f"]
    before = contents(mine.parent)
    rewrite.carry_out()
    after = contents(mine.parent)
    assert same(opened(mine), edited)
    assert after["tractable.yaml.bak"] == before["tractable.yaml"]
    assert after["aam-rules.yaml"] == before["aam-rules.yaml"]
    assert not plan_rewrite(load_with_files(mine), edited).files


@pytest.mark.parametrize(
    ("text", "has"),
    [("a: b # c", True), ("#\na: b", True), ("a: 'b # c'", False), ("a: b#c", False)],
)
def test_a_hash_in_a_value_is_no_comment(text, has):
    assert has_comments(text.encode()) == has


def test_a_scenario_cannot_have_a_file_outside_its_folder_written(mine, tmp_path):
    outside = mine.with_name("eastern-front-e.yaml").rename(tmp_path / "e.yaml")
    mine.write_text(mine.read_text("utf-8").replace("eastern-front-e.yaml", "../e.yaml"), "utf-8")
    before, loaded = outside.read_bytes(), load_with_files(mine)
    plan_rewrite(loaded, painted(loaded.scenario)).carry_out()
    assert outside.read_bytes() == before
    assert opened(mine).board.terrain[H("0310")] == "forest"


def test_a_bundled_scenario_is_never_the_file_to_save_into():
    assert open_source("tractable", 0).source is None
    assert open_source(str(ROOT / "scenarios/tractable.yaml"), 0).source is None


def test_a_sheet_that_would_break_the_bundled_scenario_is_not_remembered():
    dry = tractable().replace(parts={})
    with pytest.raises(InputError, match="in Operation Tractable, the stream has a gap"):
        Corrections(History(position())).follow(dry.replace(map=sheets.wiped(dry)))
    assert opened("tractable") == tractable()


def test_comments_in_a_corrected_sheet_are_not_written_over(home):
    corrections = Corrections(History(position()))
    corrections.follow(painted(tractable()))
    (path,) = home.glob("sheets/*")
    path.write_bytes(typed := b"# Checked on Sunday.\n" + path.read_bytes())
    with pytest.raises(InputError, match="has your comments"):
        corrections.follow(painted(tractable(), "0410"))
    assert path.read_bytes() == typed


# One file


def test_a_shared_zip_opens_with_its_photo_and_writes_nothing(cli, tmp_path, home):
    scenario = with_photo(painted(tractable()))
    cli("share", write_new(tmp_path / "own", written_out(scenario)), "-o", tmp_path / "a.zip")
    before = sorted(tmp_path.rglob("*"))
    received = opened(tmp_path / "a.zip")
    assert same(received, scenario)
    assert received.board.underlays[0].photo.file.data == PNG
    assert sorted(tmp_path.rglob("*")) == before


def test_a_folder_that_was_zipped_by_hand_opens(mine, tmp_path):
    files = {f"My Scenario/{name}": data for name, data in contents(mine.parent).items()}
    (tmp_path / "a.zip").write_bytes(zipped(files | {"__MACOSX/._tractable.yaml": b"map: \0"}))
    assert same(opened(tmp_path / "a.zip"), tractable())


def test_a_zip_cannot_name_a_file_outside_itself(mine, tmp_path):
    text = mine.read_text("utf-8").replace("aam-rules.yaml", str(mine.with_name("aam-rules.yaml")))
    (tmp_path / "a.zip").write_bytes(zipped(contents(mine.parent) | {mine.name: text.encode()}))
    with pytest.raises(FileError, match=r"tractable.yaml:6:8: .* not in the zip"):
        opened(tmp_path / "a.zip")


def test_a_game_with_a_photo_is_a_zip_and_its_autosave_is_not(tmp_path, home):
    history = History(State.new(with_photo(tractable()), 0))
    write_save(named := tmp_path / "named.hexaid", history)
    assert zipfile.is_zipfile(named)
    assert opened(named).board.underlays[0].photo.file.data == PNG
    Journal(auto := tmp_path / "auto.hexaid", history).rewrite()
    assert opened(auto).board.underlays[0].photo.file.data == PNG
    next(home.glob("photos/*")).unlink()
    assert "photo is missing" in read_save(auto).notice


# Limits


def bomb(method=zipfile.ZIP_DEFLATED, size=65 * 2**20):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        archive.writestr("a.yaml", bytes(size))
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (bomb, "limit of 64 MB once unpacked"),
        (lambda: bomb(zipfile.ZIP_BZIP2, 9), "ordinary zip"),
        (lambda: bomb(size=9 * 2**20), "limit of 8 MB"),
        (lambda: zipped(dict.fromkeys(map(str, range(5001)), b"")), "limit of 5,000 files"),
        (lambda: zipped({"a.txt": b""}), "holds no scenario"),
        (lambda: zipped({"a.yaml": b"map: " * 99})[:-30], "damaged"),
    ],
)
def test_an_unusable_zip_is_refused_with_its_cause(tmp_path, make, cause):
    (tmp_path / "a.zip").write_bytes(make())
    with pytest.raises(InputError, match=cause):
        opened(tmp_path / "a.zip")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (PNG[:16] + struct.pack(">II", 10_001, 10_000), "limit of 100 megapixels"),
        (
            b"\xff\xd8\xff\xc0\0\x11\x08" + struct.pack(">HH", 20_000, 5001),
            "limit of 100 megapixels",
        ),
        (b"GIF89a", "is a GIF picture"),
        (None, "no such file"),
    ],
)
def test_an_unusable_photo_is_a_located_fault(mine, data, cause):
    sheet = mine.with_name("eastern-front-d.yaml")
    sheet.write_text("photo: {file: scan.png}\n" + sheet.read_text("utf-8"), "utf-8")
    if data:
        mine.with_name("scan.png").write_bytes(data)
    with pytest.raises(FileError, match=f"^.*eastern-front-d.yaml:1:15: .*{cause}.*$"):
        opened(mine)


def test_limits_count_aliased_text_and_every_file_that_is_named(tmp_path):
    (path := tmp_path / "a.yaml").write_text(f"a: &a {'x' * 2**20}\nmap: [{'*a, ' * 9}]")
    with pytest.raises(FileError, match="limit of 8 MB of text"):
        opened(path)
    (tmp_path / "big.yaml").write_text(f"[{'x, ' * 30_000}]")
    path.write_text("map:\n  sheets:\n" + "    - sheet: big.yaml\n" * 5000)
    with pytest.raises(FileError, match="limit of 200,000 YAML nodes"):
        opened(path)


# Slips of the hand

SLIPS = [
    "",
    "-",
    "0",
    "-1",
    "99999",
    "x",
    "[]",
    "{}",
    "[a]",
    "{a: b}",
    "*a",
    "'",
    "\t",
    "0101",
    "yes",
    "é",
    ":",
    "1/0",
]


def mutated(text, chance):
    lines = text.split("\n")
    at = chance.randrange(len(lines))
    words = list(re.finditer(r"[\w.+/-]+", lines[at]))
    kind = chance.randrange(8)
    if kind < 5 and words:
        word = chance.choice(words)
        other = chance.choice(re.findall(r"[\w.+/-]+", text) if kind < 3 else SLIPS)
        lines[at] = lines[at][: word.start()] + other + lines[at][word.end() :]
    elif kind == 5:
        lines.insert(chance.randrange(len(lines)), lines[at])
    elif kind == 6:
        lines[at] = chance.choice(
            [" " + lines[at], lines[at][1:], lines[at][: len(lines[at]) // 2]]
        )
    else:
        del lines[at : at + chance.choice([1, 1, 5, 500])]
    return "\n".join(lines)


@pytest.fixture(scope="module")
def valid_files():
    new = opened(ROOT / "resources/new-scenario.yaml")
    return [written_out(with_photo(tractable())), written_out(new)]


@pytest.mark.slow
@given(st.integers(0, 10**6))
@settings(max_examples=250)
def test_a_mutated_file_gives_a_scenario_or_a_located_error(tmp_path_factory, valid_files, seed):
    chance = Random(seed)
    files = dict(chance.choice(valid_files))
    typed = [name for name in files if name.endswith(".yaml")]
    for name in chance.choices([*typed, typed[-1]], k=chance.randint(1, 2)):
        files[name] = mutated(files[name].decode(), chance).encode()
    path, faults = write_new(tmp_path_factory.mktemp("slip"), files), []
    try:
        state = State.new(load_scenario(path), 0)
    except FileError as error:
        faults = error.faults
    else:
        assert state.view().ground.board.terrain
    for (file, line, column), cause in faults:
        lines = files[Path(file).name].decode().split("\n")
        assert 1 <= line <= len(lines) + 1
        assert 1 <= column <= len([*lines, ""][line - 1]) + 1
        assert cause
