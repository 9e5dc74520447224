"""A terrain's row names its art."""

from dataclasses import replace
from typing import get_args

import pytest

from hexaid.board.art import ARTS, PLAIN, OwnColour, Pattern
from hexaid.board.terrain import Terrain
from hexaid.draw.exports import as_image
from hexaid.draw.picture import Picture, Style
from hexaid.draw.terrain_art import TERRAIN_ARTS
from hexaid.draw.theme import palettes
from hexaid.files.folders import bundled_files, bundled_scenarios
from hexaid.files.scenarios import as_shipped
from hexaid.game.state import State
from tests.tables import ROOT, tractable


def test_every_art_is_documented_and_has_the_themes_colours():
    formats = (ROOT / "docs/reference/formats.md").read_text("utf-8")
    for name, art in ARTS.items():
        assert f"`{name}`" in formats
        assert art.colour in (None, *palettes()["map"])
    for name in (*get_args(OwnColour), *get_args(Pattern)):
        assert f"`{name}`" in formats
    assert set(get_args(OwnColour)) <= palettes()["map"].keys()


def test_every_art_but_the_plain_one_has_its_function():
    assert {*TERRAIN_ARTS, PLAIN} == ARTS.keys()


def test_an_unknown_art_is_a_fault_in_the_file(cli, tmp_path):
    text = bundled_files("rules")["open-table"].read_text("utf-8")
    (path := tmp_path / "rules.yaml").write_text(text + "  vines: {symbol: v, art: Orchad}\n")
    status, _, errors = cli("check", path)
    assert (status, "unknown art 'orchad'; did you mean 'orchard'?" in errors) == (2, True)


def test_a_swatch_goes_by_the_art_or_else_is_a_spare_colour():
    added = {
        "lava": Terrain(symbol="l"),
        "jungle": Terrain(symbol="j", art="forest"),
        "sand": Terrain(symbol="s"),
        "salt": Terrain(symbol="w", colour="Grey", pattern="waves"),
    }
    rows = {k: tractable().rules.terrain[k] for k in ("clear", "forest")}
    board = replace(tractable().board, table=rows | added)
    colours = [board.look(k).colour for k in ("clear", "forest", "jungle", "lava", "sand", "salt")]
    assert colours == ["grass", "tree", "tree", "sand", "rust", "grey"]
    assert [board.look(k).pattern for k in ("lava", "sand", "salt")] == ["dots", "hatch", "waves"]


def test_a_row_with_no_art_is_stored_without_the_key():
    assert "art" not in Terrain(symbol="l").model_dump()
    assert Terrain(symbol="j", art="forest").model_dump()["art"] == "forest"


@pytest.mark.slow
@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("name", ["tractable", "thiersville", "villers-bocage"])
def test_renamed_terrain_that_names_its_art_looks_the_same(name):
    def picture(terrain):
        rules = scenario.rules.replace(terrain=terrain)
        view = State.new(scenario.replace(rules=rules), 0).view()
        return as_image(Picture(view, Style(hidden=frozenset({"legend", "objectives"}))), 400)

    scenario = as_shipped(bundled_scenarios()[name])
    table = scenario.rules.terrain
    renamed = {f"my-{k}": row.replace(art=scenario.board.art(k)) for k, row in table.items()}
    assert picture(renamed) == picture(table)
