"""The limits on an army, drawing one up, and an army as text."""

from random import Random

import pytest

from hexaid.ai.recruiting import draw_up
from hexaid.files.army_texts import army_text, read_army
from hexaid.files.library import bundled_cards
from hexaid.model.armies import Army, Limits, objections, serve_together, why_not_added
from hexaid.model.cards import Card
from hexaid.model.library import Library

LIBRARY = Library(bundled_cards())


def army(*names, alliance="allied"):
    return Army(alliance, tuple(map(LIBRARY.find, names)))


@pytest.mark.parametrize(
    ("nations", "may"),
    [
        ("Germany Italy Hungary Romania Slovakia Finland", True),
        ("US UK Australia Canada Poland:1940 France:1941", True),
        ("US Poland:1939", False),
        ("US France:1940", False),
        ("UK France:1939 Belgium", True),
        ("US UK China", True),
        ("UK Greece", True),
        ("UK Greece Belgium", False),
        ("Poland:1939 Poland:1944", True),
        ("USSR UK", False),
        ("Germany Japan", False),
    ],
)
def test_which_nations_serve_together(nations, may):
    dated = (text.partition(":") for text in nations.split())
    cards = [Card(name="", type="soldier", nation=n, year=int(y or 1943)) for n, _, y in dated]
    assert serve_together(cards) == may


@pytest.mark.parametrize(
    ("held", "card", "limits", "reason"),
    [
        (["Bazooka"], "Tiger I", Limits(), "is on the Axis side"),
        (["Bazooka"], "T-34/76", Limits(), "USSR may not serve with US"),
        (["Bazooka"], "T-34/76", Limits(by_nation=False), None),
        ([], "M18 Hellcat", Limits(year=1943), "is of 1944, and the year is 1943"),
        (["M18 Hellcat"] * 4, "Bazooka", Limits(), None),
        (
            ["M18 Hellcat"] * 4,
            "P-51 C Escort",
            Limits(),
            "the army has only 4 to spend",
        ),
        (["Pillbox"] * 5, "Barbed Wire", Limits(), "obstacles may cost 10 points at most"),
        (["Pillbox"] * 5, "Barbed Wire", Limits(points=200), None),
        (["Jeep"] * 15, "Jeep", Limits(by_number=True), "15 units at most"),
        (["Jeep"] * 15, "Jeep", Limits(), None),
    ],
)
def test_the_reason_why_a_card_cannot_be_added(held, card, limits, reason):
    found = why_not_added(army(*held), LIBRARY.find(card), limits)
    assert reason in found if reason else found is None


@pytest.mark.parametrize("alliance", ["allied", "axis"])
@pytest.mark.parametrize("limits", [Limits(), Limits(year=1941), Limits(points=400)], ids=str)
def test_an_army_that_is_drawn_up_is_legal_full_and_has_infantry(alliance, limits):
    for seed in range(8):
        drawn = draw_up(bundled_cards(), alliance, limits, Random(seed))
        assert not list(objections(drawn, limits))
        assert drawn.cost >= 0.9 * limits.points
        assert any(card.type == "soldier" and card.speed for card in drawn.cards)


POSTED = army("Bazooka", "Bazooka", "Barbed Wire", '"Red Devil" Captain')._replace(name="Ike's lot")


@pytest.mark.parametrize("dress", ["{}", "> {}", "[b]{}[/b]", "* {}  ", "{}\r"])
def test_an_army_comes_back_from_a_post(dress):
    lines = map(dress.format, army_text(POSTED, Limits()).splitlines())
    post = "\n".join(("What do you think?", *lines, "Cheers"))
    assert read_army(post, LIBRARY, "axis") == (POSTED, [])


def test_cards_that_the_library_lacks_are_named():
    found = read_army("2x bazooka\n1 × Moon Tank (US): 9", LIBRARY, "axis")
    assert found == (army("Bazooka", "Bazooka"), ["Moon Tank (US)"])
