"""Lists of cards as spreadsheets save them, and the library that they go into."""

import csv
import unicodedata

import pytest

from hexaid.errors import InputError
from hexaid.files import library
from hexaid.files.card_lists.cells import read_sheet, sheet_of
from hexaid.files.card_lists.columns import column_for, doubts
from hexaid.files.card_lists.reading import by_hand, read_list
from hexaid.files.card_lists.rows import cells_of, read_card
from hexaid.model.library import Filter, Library, full_name
from tests.cards import ROWS, many_rows, written


def read(sheet):
    columns = sheet.guessed_columns()
    assert not doubts(columns)
    return read_list(sheet, columns)


def cards_of(rows):
    return read(sheet_of(written(rows))).cards


def changed(column, text, line=1):
    rows = [list(row) for row in ROWS]
    rows[line][ROWS[0].index(column)] = text
    return rows


CLEAN = cards_of(ROWS)


def test_each_cell_goes_where_its_heading_says():
    squad, badger, _, wasp, colonel = CLEAN
    assert (squad.cost, squad.at_soldiers, squad.at_vehicles) == (4.5, (8, 6, 0), (2, 0, 0))
    assert (badger.type, badger.defence, badger.year, badger.speed) == ("tracked", (5, 3), 1942, 3)
    assert (wasp.name, wasp.type, list(wasp.special_attacks)) == (
        'The "Wasp"',
        "aircraft",
        ["Rockets"],
    )
    assert (colonel.type, colonel.amount("initiative")) == ("commander", 2)
    assert by_hand(CLEAN) == {"Zeal": 1}


CONTINENTAL = [[cell.replace("4.5", "4,5") for cell in row] for row in ROWS]
FORMS = {
    "Excel in Germany": written(CONTINENTAL, ";").encode("cp1252"),
    "Excel's UTF-8": written().encode("utf-8-sig"),
    "Excel's Unicode text": written(separator="\t").encode("utf-16"),
    "Excel on an old Mac": written(lineterminator="\r").encode("utf-8"),
    "a separator line": f"sep=;\r\n{written(CONTINENTAL, ';')}".encode(),
    "all in quotes": written(quoting=csv.QUOTE_ALL).encode(),
    "a title and gaps": written([["My cards"], [], *ROWS[:3], [""] * 14, *ROWS[3:]]).encode(),
    "spare columns": written([["", *row, "", ""] for row in ROWS]).encode(),
    "columns reversed": written([row[::-1] for row in ROWS]).encode(),
    "two lists joined": written([*ROWS[:3], ROWS[0], *ROWS[3:]]).encode(),
    "spaces and capitals": written([[f" {c.upper()} " for c in ROWS[0]], *ROWS[1:]]).encode(),
    "accents apart": unicodedata.normalize("NFD", written()).encode(),
    "wide letters": written().replace("19", "\uff11\uff19").replace("US", "\uff35\uff33").encode(),
    "a half sign": written().replace("4.5", "4½ pts").encode(),
    "an exponent": written().replace("4.5", "4.50E+00").encode(),
    "bare commas": "\n".join(",".join(row) for row in ROWS).encode(),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_list_reads_the_same_however_it_was_saved(form, tmp_path):
    (path := tmp_path / "cards.csv").write_bytes(FORMS[form])
    found = read(read_sheet(path))
    assert (found.cards, found.faults) == (CLEAN, [])


@pytest.mark.parametrize(
    "text", ["5 3", "5 / 3", "03-May", "5-Mar", "03.05.2026", '="5/3"', "'5/3"]
)
def test_a_defence_survives_what_a_spreadsheet_makes_of_it(text):
    assert cards_of(changed("Def", text, line=2)) == CLEAN


@pytest.mark.parametrize(
    ("heading", "column"),
    [
        ("Per S", "soldiers-short"),
        ("PerS", "soldiers-short"),
        ("Pers", "soldiers"),
        ("Soldiers", "soldiers"),
        ("vs. Vehicles (S/M/L)", "vehicles"),
        ("AV 2-4", "vehicles-medium"),
        ("Long range vs infantry", "soldiers-long"),
        ("Ability 3", "abilities"),
        ("Attack 1", None),
    ],
)
def test_headings(heading, column):
    assert column_for(heading) == column


@pytest.mark.parametrize(
    ("column", "text", "cause"),
    [
        ("Cost", "lots", "its cost must be"),
        ("Cost", "", "is missing"),
        ("Def", "46145", "made a date of it"),
        ("Type", "Ship", "its type 'Ship' is not"),
        ("Speed", "-3", "its speed must be"),
        ("Per S", "400", "its dice at soldiers must be"),
        ("Abilities", "Close Assault", "needs its number"),
        ("Name", "", "no name"),
    ],
)
def test_a_bad_row_is_listed_by_line_and_the_rest_come_in(column, text, cause):
    found = read(sheet_of(written(changed(column, text))))
    [(line, said)] = found.faults
    assert (line, cause in said, found.cards) == (2, True, CLEAN[1:])


def test_an_open_quote_spoils_only_its_own_row():
    found = read(
        sheet_of(
            written().replace("Jäger", '"Jäger').replace('"Close', "Close").replace('ive"', "ive")
        )
    )
    assert ([fault.line for fault in found.faults], found.cards) == ([2], CLEAN[1:])


def test_an_untidy_list_is_read_with_notes():
    rows = changed("Abilities", "Close Assault 7, , elusive, Elusive, Badger Mk II")
    found = read(sheet_of(written([*rows, ["BADGER Mk. II", *ROWS[2][1:]]])))
    assert (found.cards, [note.line for note in found.notes]) == (CLEAN, [2, 7])


def test_an_obstacle_that_is_called_only_a_fortification_takes_the_name_of_its_kind():
    row = ["Fortification", "-", "Obstacle", "1939", "2", *"--------", "Fortification, Minefield"]
    assert [card.name for card in cards_of([ROWS[0], row])] == ["Minefield"]


def test_a_column_that_is_not_known_is_asked_about_only_if_one_is_missing():
    extra = [[*row, "Rarity" if row is ROWS[0] else "rare"] for row in ROWS]
    assert cards_of(extra) == CLEAN
    assert doubts(sheet_of(written(changed("Year", "When", 0))).guessed_columns()) == [
        "no column holds the year"
    ]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04rest", "a workbook"),
        (b"", "not a list of cards"),
        (b"Dear all,\nsee you on Friday\n", "not a list of cards"),
        (written(many_rows(library.MOST_CARDS + 5)).encode(), "limit of 20,000 cards"),
    ],
    ids=["workbook", "empty", "letter", "too many"],
)
def test_what_is_no_list_is_refused(data, cause, tmp_path):
    (path := tmp_path / "cards.csv").write_bytes(data)
    with pytest.raises(InputError, match=cause):
        read_sheet(path)


def test_the_form_gives_back_each_card_that_it_shows():
    for card in (*CLEAN, *library.bundled_cards()):
        again = read_card(cells_of(card)).card
        assert (again.type, again.traits, again.effects) == (card.type, card.traits, card.effects)
        assert cells_of(again) | {"type": ""} == cells_of(card) | {"type": ""}


def test_importing_again_updates_and_never_doubles():
    assert library.add_cards(CLEAN) == (5, 0, 0)
    assert library.add_cards(cards_of(changed("Cost", "5"))) == (0, 1, 4)
    assert [card.cost for card in library.own_cards().cards] == [5, 18, 19, 15, 6]


def test_a_users_card_stands_in_front_of_a_bundled_one_until_it_is_removed():
    def tiger():
        return library.library_of(library.own_cards()).find("tiger i")

    bundled = tiger()
    library.add_cards([bundled.replace(cost=1)])
    assert tiger().cost == 1
    library.remove_card(bundled)
    assert tiger() == bundled


def test_a_library_that_cannot_be_read_is_not_written_over(home):
    home.mkdir()
    (path := home / "cards.json").write_text('{"cards": [')
    with pytest.raises(InputError, match=r"cards\.json"):
        library.add_cards(CLEAN)
    assert path.read_text() == '{"cards": ['


def test_searching():
    def found(**wanted):
        return list(map(full_name, Library(CLEAN).search(Filter(**wanted))))

    assert found(words="jager") == found(words="elusive GERM") == ["Jäger Squad (Germany)"]
    assert found(kind="vehicle", year=1942) == found(nation="Britain") == ["Badger Mk II (UK)"]
    assert found(alliance="axis") == ["Colonel (Italy)", "Jäger Squad (Germany)"]


def test_a_name_that_two_nations_share_needs_its_nation():
    assert Library(CLEAN).find("badger mk ii (canada)").cost == 19
    with pytest.raises(InputError, match=r"write 'Badger Mk II \(UK\)' or"):
        Library(CLEAN).find("Badger Mk II")
