"""A file that a person typed means what they meant, or its faults are located."""

import re
import shutil

import pytest

from hexaid.errors import InputError
from hexaid.files.document import FileError, read_document
from hexaid.files.scenarios import load_scenario
from hexaid.model.cards import Card
from tests.tables import ROOT

SCENARIO = (ROOT / "scenarios/tractable.yaml").read_text(encoding="utf-8")
SHEET = (ROOT / "resources/sheets/eastern-front-e.yaml").read_text(encoding="utf-8")


@pytest.fixture
def load(tmp_path):
    def run(scenario=SCENARIO, sheet=SHEET, encoding="utf-8"):
        (tmp_path / "e.yaml").write_bytes(sheet.encode(encoding))
        path = tmp_path / "mine.yaml"
        path.write_bytes(scenario.replace("eastern-front-e", "e.yaml").encode(encoding))
        return load_scenario(path)

    return run


def faults(load, **files):
    with pytest.raises(FileError) as caught:
        load(**files)
    return [re.sub(r"^.*?[/\\](?=\w+\.yaml:\d)", "", str(fault)) for fault in caught.value.faults]


def spot(text, word, file="mine.yaml"):
    before = text[: text.index(word)]
    return f"{file}:{before.count(chr(10)) + 1}:{len(before.split(chr(10))[-1]) + 1}:"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_encodings(load, encoding):
    scenario = load(SCENARIO.replace("title: Operation", "title: Opération"), encoding=encoding)
    assert scenario == load().replace(title="Opération Tractable")


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", " \t\n"),
        lambda text: f"---\n{text}...\n",
        lambda text: f"```yaml\n{text}```\n",
        lambda text: re.sub(r"(?m)^ *[a-z-]+:", lambda key: key[0].upper(), text),
        lambda text: re.sub(
            r"kind: \S+|south}|automatic|german\]|yes\n| f ", lambda w: w[0].upper(), text
        ),
    ],
    ids=["crlf", "trailing", "markers", "fences", "keys", "keywords"],
)
def test_ordinary_variations_give_the_same_scenario(load, retype):
    assert load(retype(SCENARIO), retype(SHEET)) == load()


def test_values_keep_their_text(tmp_path):
    (path := tmp_path / "a.yaml").write_text("a: [0101, 12:30, no, 1.10, 5/4, null]\n0304: x")
    texts = ["0101", "12:30", "no", "1.10", "5/4", "null"]
    assert read_document(path)[0].plain() == {"a": texts, "0304": "x"}


def test_anchors_aliases_and_merges(tmp_path):
    (path := tmp_path / "a.yaml").write_text("a: &x {p: 1, q: 2}\nb: *x\nc: {q: 3, <<: *x}")
    plain = read_document(path)[0].plain()
    assert (plain["b"], plain["c"]) == ({"p": "1", "q": "2"}, {"p": "1", "q": "3"})


@pytest.mark.parametrize(
    ("old", "new", "word", "cause"),
    [
        ("subtitle:", "subtitel:", "subtitel", "unknown key 'subtitel'; did you mean 'subtitle'?"),
        ("surveying: 1", "surveyng: 1", "surveyng", "did you mean 'surveying'?"),
        ("deck: tractable", "deck: tractable\nDeck: x", "Deck", "duplicate key 'deck'"),
        ("turns: 7", "turns: seven", "seven", "turns should be a whole number, not 'seven'"),
        ("  turns: 7", "\tturns: 7", "\t", "indented with a tab"),
        ("show: south", "show: suoth", "suoth", "did you mean 'south'?"),
        ("rules: aam", "rules: aan", "aan", "unknown bundled rules file 'aan'"),
        ("deck: tractable", "deck: lost.yaml", "lost.yaml", "no such file"),
        ("[german]", "[germen]", "germen", "did you mean 'german'?"),
        ("3+, auto", "three, auto", "three, auto", "'three' is not a target"),
        ("3+, auto", "8+, auto", "8+", "a d6 can never make '8+'"),
        ("with: smoke-thins", "with: smoke-thin", "smoke-thin\n", "did you mean 'smoke-thins'?"),
        ("hex: E12A", "hex: E92A", "E92A", "unknown hex 'E92A'"),
        ("first: canadian", "first: canadain", "canadain", "did you mean 'canadian'?"),
        ("remove: [nco]", "remove: [ncoo]", "ncoo", "did you mean 'nco'?"),
        (
            "  score:\n",
            "  more: {kind: ford, name: B, back-out: 3, push-on: 5}\n  score:\n",
            "more:",
            "one ford part at most",
        ),
        ("format: 1", "format: 2", "2", "from a newer hexaid"),
        (
            "points: 20}",
            "points: 20, even-if-contested:yes}",
            "even-if-contested:y",
            "a space after",
        ),
        ("name: Hill E4A,", "name: Hill, bare,", "bare,", "'bare' has no value: put a text with a"),
        ("format: 1", "format: 2\nweather: wet", "2", "from a newer hexaid"),
        ("kind: ford", "kind: frod", "laison:", "did you mean 'ford'?"),
    ],
)
def test_a_scenario_fault_is_located(load, old, new, word, cause):
    text = SCENARIO.replace(old, new)
    (fault,) = faults(load, scenario=text)
    assert fault.startswith(spot(text, word))
    assert cause in fault


@pytest.mark.parametrize(
    ("old", "new", "word", "cause"),
    [
        (". . . t", ". . . z", ". f . . . z", "unknown terrain 'z'"),
        (". . . t", ". . t", ". f . . t", "row 7 has 9 hexes, not 10"),
        ("hex: 0607", "hex: 0619", "0619", "unknown hex '0619'"),
        ("0607, 0508", "0607, 0308", "0308", "the road has a gap"),
        (
            "  - 0804/0905\n",
            "",
            "0804/0805",
            "the stream has a gap: it has loose ends at E60A/E61A",
        ),
        ("- 0804/0905", "- 0804/0906", "0804/0906", "not next to each other"),
        ("bridges:\n  - 0603/0604", "bridges:\n  - 0601/0602", "0601/0602", "no stream under it"),
    ],
)
def test_a_sheet_fault_is_located_in_the_sheets_file(load, old, new, word, cause):
    text = SHEET.replace(old, new)
    (fault,) = faults(load, sheet=text)
    assert fault.startswith(spot(text, word, "e.yaml"))
    assert cause in fault


def test_faults_of_every_kind_are_reported_together(load):
    scenario = SCENARIO.replace("subtitle:", "subtitel:").replace(
        "tiger: 1", "tigre: 1\n      flak: 1"
    )
    found = "\n".join(faults(load, scenario=scenario, sheet=SHEET.replace(" t ", " z ")))
    for cause in ("unknown key", "did you mean 'tiger'", "duplicate key 'flak'", "unknown terrain"):
        assert cause in found


def test_a_broken_section_does_not_hide_the_faults_of_the_others(load):
    scenario = SCENARIO.replace("turns: 7", "trns: 7").replace("sherman: 2", "shermn: 2")
    found = "\n".join(faults(load, scenario=scenario))
    assert "did you mean 'turns'" in found
    assert "did you mean 'sherman'" in found


def test_a_value_of_the_wrong_type_does_not_hide_the_faults_beside_it(load):
    scenario = SCENARIO.replace("turns: 7", "turns: x").replace("first: canadian", "first: y")
    sheet = SHEET.replace("0804/0905", "0804-0905").replace(" t ", " z ")
    found = faults(load, scenario=scenario.replace("tiger: 1", "tiger: -1"), sheet=sheet)
    causes = ["unknown terrain", "not a hexside", "whole number", "unknown side", "or equal to 0"]
    assert [cause in fault for cause, fault in zip(causes, found, strict=True)] == [True] * 5


def test_a_picture_is_refused_in_one_line():
    with pytest.raises(FileError, match="not a text file") as caught:
        load_scenario(ROOT / "docs/pictures/sight.png")
    assert len(caught.value.faults) == 1


def test_a_misspelt_ability_is_not_silently_ignored(load, tmp_path):
    shutil.copy(ROOT / "resources/cards/tractable.yaml", deck := tmp_path / "deck.yaml")
    deck.write_text(deck.read_text().replace("High Gear 1", "Hihg Gear 1"))
    (fault,) = faults(load, scenario=SCENARIO.replace("deck: tractable", "deck: deck.yaml"))
    assert "did you mean 'High Gear'?" in fault


def laughs():
    lines = ["a0: &a0 [x, x, x, x, x, x, x, x, x, x]"]
    lines += [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]" for n in range(1, 9)]
    return "\n".join(lines)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("just words", "should be keys with values"),
        ("a: [1, 2", "not valid YAML"),
        ("title: Ridge: the sequel", "put it in quotes"),
        ("a: \x01", "not a text file"),
        ("a: &a [*a]", "no finished anchor"),
        ("a: !!python/object/apply:os.getcwd []", "unknown key 'a'"),
        ("[" * 100_000, "limit of 50 deep"),
        (laughs(), "limit of 200,000 YAML nodes"),
        ("#" * (8 * 1024 * 1024 + 1), "limit of 8 MB"),
        (SCENARIO.replace("infantry: 8", "infantry: 2000"), "limit of 2,000 units"),
    ],
    ids=lambda value: value[:24],
)
def test_an_unusable_file_is_refused_with_its_cause(load, text, cause):
    with pytest.raises(InputError, match=cause):
        load(text)


def test_a_board_over_the_limit_is_refused(load):
    rows = "".join(f"  - {'.' * (301 - row % 2)}\n" for row in range(201))
    assert "limit of 60,000 hexes" in faults(load, sheet=f"format: 1\nletter: E\nrows:\n{rows}")[0]


def test_an_objective_cannot_cite_a_ruling_that_is_not_there(load):
    text = SCENARIO.replace("ruling: southern-hills", "ruling: suthern-hills", 1)
    (fault,) = faults(load, scenario=text)
    assert fault.startswith(spot(text, "suthern"))
    assert "did you mean 'southern-hills'?" in fault


def test_a_cards_numbers_may_be_typed_as_the_card_prints_them():
    card = Card.model_validate(
        {"name": "A", "type": "soldier", "defence": "4", "at-soldiers": "7 / – / —"}
    )
    assert (card.defence, card.at_soldiers) == ((4, 4), (7, 0, 0))
