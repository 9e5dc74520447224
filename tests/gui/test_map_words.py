"""The words on a map keep clear of each other."""

import pytest

from hexaid.draw.counters import side_colours
from hexaid.draw.labels import labels, place_names
from hexaid.draw.legend import even_breaks
from hexaid.draw.lettering import text_box
from hexaid.draw.projection import Projection
from hexaid.draw.theme import colour
from hexaid.files.sources import open_source
from tests.tables import position


@pytest.mark.parametrize("quarter_turns", range(4))
def test_no_hex_label_touches_a_places_name(qapp, quarter_turns):
    where = Projection(position().board, quarter_turns)
    boxes = [text_box(*label) for _, label in labels(where, list(where.board.terrain))]
    names = [text_box(*name) for _, name in place_names(where)]
    assert names
    assert not any(name.intersects(box) for name in names for box in boxes)


@pytest.mark.parametrize(
    ("count", "breaks"), [(0, []), (7, []), (8, [4]), (14, [7]), (15, [5, 10])]
)
def test_a_legends_rows_are_even(count, breaks):
    assert even_breaks([100] * count, 700) == breaks


def test_an_army_that_is_called_a_colour_has_that_colour():
    view = open_source("red-dawn", 0).history.state.view()
    red, blue = (colour(side_colours(view, side)[0]) for side in ("red", "blue"))
    assert red.red() > red.blue() + 60
    assert blue.blue() > blue.red() + 60
    assert blue.lightness() > red.lightness() + 60
