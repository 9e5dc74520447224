"""The odds between two cards at every range, as charts."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby

from hexaid.app.blocks import Block, Chart, ChartColumn, Row, Rows, Text
from hexaid.app.cards import FATE_COLOURS
from hexaid.files.standard import standard_template
from hexaid.game.duels import Arena, Terms
from hexaid.game.words import fire_words, listed, percent, sentence
from hexaid.model.cards import Card
from hexaid.rules.hex_game.shots import Shot


def duel_blocks(firer: Card, target: Card, terms: Terms) -> Iterator[Block]:
    """A chart for its ordinary attack, and one for each special attack that could be made."""
    yield Text(f"{firer.name} at {target.name}", "heading")
    for using in (None, *firer.special_attacks):
        shots = [
            _arena().duel(firer, target, n, terms._replace(using=using)) for n in _ranges(firer)
        ]
        possible = [shot for shot in shots if not shot.objections]
        if not possible:
            yield from () if using else [Text(sentence(shots[1].objections[0]), "quiet")]
            continue
        if using:
            yield Text(f"With its {using}")
        if not any(shot.attacks[0].blow.can_hit for shot in possible):
            yield Text("It has too few dice to score a hit.", "quiet")
            continue
        fates = fire_words.chances(possible[0].fire.field, possible[0].attacks[0])
        keys = [(name.capitalize(), FATE_COLOURS[name]) for name in fates]
        yield Chart(list(map(_column, shots)), keys, "Range")
        yield from _figures(possible)
        names = dict.fromkeys(name for shot in possible for name in _abilities_in(shot))
        if names:
            yield Text(f"Counting {listed(names)}.", "quiet")


def _figures(shots: list[Shot]) -> Iterator[Block]:
    """The chart's numbers, in a line for each run of ranges that has the same."""
    runs = groupby(shots, lambda shot: fire_words.chances_text(shot.fire.field, shot.attacks[0]))
    spans = (([shot.fire.range for shot in run], text) for text, run in runs)
    yield Rows([Row("–".join(map(str, sorted({ns[0], ns[-1]}))), text) for ns, text in spans])


@cache
def _arena() -> Arena:
    return Arena(standard_template())


def _ranges(firer: Card) -> range:
    longest = (effect.amount for effect in firer.effects.get("long-range", ()))
    return range(max((*_arena().ground.base.range_bands.values(), *longest)) + 1)


def _column(shot: Shot) -> ChartColumn:
    if shot.objections:
        return ChartColumn(str(shot.fire.range), ())
    chances = list(fire_words.chances(shot.fire.field, shot.attacks[0]).values())
    return ChartColumn(str(shot.fire.range), list(map(float, chances)), percent(chances[0]))


def _abilities_in(shot: Shot) -> list[str]:
    known = (
        a.name for card in (shot.fire.firer, shot.fire.victim) for a, _ in card.played_abilities
    )
    working = " ".join((*shot.notes, *(text for _, text in fire_words.working(shot.attacks[0]))))
    return [name for name in known if name in working]
