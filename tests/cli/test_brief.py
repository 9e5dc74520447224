"""`hexaid brief`."""

import pytest

from hexaid.files.sources import open_source
from hexaid.game.sentences.brief import before_play, hiding_places, patches


def brief(cli, folder, source, *options, name="brief.txt"):
    status, _, errors = cli("brief", source, "-o", folder / name, *options)
    assert (status, errors) == (0, "")
    return (folder / name).read_text("utf-8")


def test_the_sheet_has_the_map_the_forces_the_rules_and_the_victory(cli, qapp, tmp_path):
    text = brief(cli, tmp_path, "tractable", "--option", "panther", name="brief.md")
    for part in ("![](brief-map.png)", "1 × Panther", "improving by 2 a turn", "20 for Montboint"):
        assert part in text
    assert b"hexaid\0" not in (tmp_path / "brief-map.png").read_bytes()


@pytest.mark.parametrize(
    ("source", "side", "secrets"),
    [
        ("thiersville", "american", ["M10", "middle road"]),
        ("thiersville", "german", ["German armour", "SMG"]),
        ("st-barthelmy", "american", ["Dummy", "village near the west edge", "“reserve”"]),
        ("ambush", "partisans", ["1 × Mortar (hill group)", "round the mill"]),
        ("red-dawn", "blue", ["runs out after a d6"]),
    ],
)
def test_a_briefing_holds_only_what_its_side_may_know(cli, qapp, tmp_path, source, side, secrets):
    other = {"american": "german", "german": "american", "blue": "red"}.get(side, "escorts")
    views = [["--side", side], ["--side", "referee"], ["--side", other], []]
    texts = [brief(cli, tmp_path, source, *view) for view in views]
    for secret in secrets:
        assert [secret in text for text in texts] == [True, True, False, False], secret


def test_the_map_of_a_briefing_shows_no_secret_area():
    def shown(side):
        view = before_play(open_source("thiersville", 0).history.state, side)
        return " ".join(patch.text for patch in patches(view))

    assert ["middle road" in shown(side) for side in ("american", "german")] == [True, False]


def test_a_side_that_hides_has_a_form_for_the_stands_that_it_sets_up():
    def form(side):
        return hiding_places(before_play(open_source("thiersville", 0).history.state, side))

    names = [row[1] for row in form("american")[-1].rows[1:]]
    assert (len(names), [name for name in names if "M10" in name]) == (22, [])
    assert form("german") == form("referee") == form(None) == []


def test_its_briefing_ends_with_that_form_and_a_map_to_write_on(cli, qapp, tmp_path):
    def pages(side):
        assert cli("brief", "ambush", "--side", side, "-o", tmp_path / "a.pdf")[0] == 0
        return (tmp_path / "a.pdf").read_bytes().count(b"/Type /Page\n")

    assert pages("partisans") == pages("referee") + 2


def test_it_is_a_pdf_or_a_text_and_nothing_else(cli, qapp, tmp_path):
    assert cli("brief", "red-dawn", "-o", tmp_path / "a.pdf")[0] == 0
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")
    status, _, errors = cli("brief", "red-dawn", "-o", tmp_path / "a.png")
    assert (status, "must end in .pdf" in errors, (tmp_path / "a.png").exists()) == (2, True, False)
