"""The abilities page, from the tables that the rules use: `python -m docs.abilities_page`."""

from pathlib import Path

from hexaid.model.abilities import ability_table
from hexaid.model.mechanisms import meanings
from hexaid.model.rulings import SOURCE_WORDS

INTRO = """\
# Abilities

hexaid plays these abilities on hexes. Each is named in the working of an answer that it changes,
and counts in the exact odds. X is the number after the name on a card. Most come from one fan's
copy of the cards, and a card shows those with a †. Your own card wins.

"Adjacent" includes a unit's own hex. Abilities of one name never add up, and different ones do.
A re-roll of an attack die or of the initiative is taken whenever it could help.

An ability that is not here stays on its card, and you play it by hand. A shot or a move says so if
it is on one of the units, and a shot also if it is within two hexes of them. You can [write it
in](#an-ability-of-your-own) instead.
"""

OWN = """\
## An ability of your own

In the [card library](cards.md), press *Write an ability*. Pick its effect, whom it is for, and up
to three conditions. Every card that lists its name then plays it.

In a [deck](formats.md#deck-and-rules), a card's `own-abilities` can say more. They are written as
the rows of [`abilities.yaml`](../../resources/abilities.yaml) are, with a `name`:

```
abilities: [Ambush 2]
own-abilities:
  - {name: Ambush, says: "{X} more dice from forest.", when: [in-forest], does: {dice: X}}
```

Its keys are in [Formats](formats.md#abilities), and the words for `does`, `when` and `unless` are
below.
"""


def table(headings, rows):
    lines = (headings, ["---"] * len(headings), *rows)
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines)


def abilities_page():
    abilities = sorted(ability_table().values(), key=lambda ability: ability.name.lower())
    rows = [
        (a.name + " X" * a.is_rated, a.says.replace("{X}", "X"), SOURCE_WORDS[a.source], a.ours)
        for a in abilities
    ]
    words = (
        table((kind[:-1].capitalize(), "Meaning"), [(f"`{k}`", text) for k, text in meant.items()])
        for kind, meant in meanings().items()
    )
    return "\n".join(
        (INTRO, table(("Ability", "Effect", "Source", "Our guess"), rows), OWN, *words)
    )


def write_abilities_page():
    (Path(__file__).parent / "reference" / "abilities.md").write_text(
        abilities_page(), encoding="utf-8"
    )


if __name__ == "__main__":
    write_abilities_page()
