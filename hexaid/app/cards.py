"""A unit's heading, its card and its odds in an attack, as blocks."""

from collections.abc import Iterator, Mapping

from hexaid.app.blocks import Bar, Bars, Block, Matchup, Text, UnitCard
from hexaid.app.counters import counter_face
from hexaid.game.state import View
from hexaid.game.words import counted, fire_words, percent, unit_words
from hexaid.model.abilities import split_ability
from hexaid.model.cards import Card
from hexaid.rules.hex_game.shots import Shot

UNCONFIRMED = "†"
"""The one mark for an ability that rests on a single fan's copy, or on a guess."""
FATE_COLOURS = {"disrupt": "heat-3", "damage": "ember", "destroy": "bad"}
_BY_HAND = "Played by hand: hexaid does not know it."


def unit_heading(view: View, unit_id: str) -> Matchup:
    status = unit_words.status(view, unit_id)
    return Matchup([counter_face(view, unit_id)], view.field.name(unit_id), status)


def card_blocks(view: View, unit_id: str) -> Iterator[Block]:
    yield card_block(view.field.card(unit_id), view.scenario.rules.range_bands)
    if view.units[unit_id].is_impaired:
        yield Text("Its condition lowers these.", "quiet")


def card_block(card: Card, bands: Mapping[str, int]) -> UnitCard:
    abilities, cost = list(_abilities(card)), ("Cost", str(card.cost))
    is_marked = any(name.endswith(UNCONFIRMED) for name, _ in abilities)
    note = f"{UNCONFIRMED} Not confirmed: your own card wins." * is_marked
    if card.is_obstacle:
        return UnitCard([cost], [], abilities, note)
    front, rear = card.defence
    defence = ("Front / rear", f"{front} / {rear}") if card.is_vehicle else ("Defence", str(front))
    return UnitCard(
        [cost, ("Speed", "A" if card.is_aircraft else str(card.speed)), defence],
        [
            ["Dice at range", *band_spans(bands)],
            ["Soldiers", *(str(dice or "–") for dice in card.at_soldiers)],
            ["Vehicles", *(str(dice or "–") for dice in card.at_vehicles)],
        ],
        abilities,
        note,
    )


def band_spans(bands: Mapping[str, int]) -> list[str]:
    ends = list(bands.values())
    return [f"{start}–{end}" for start, end in zip([0, *(n + 1 for n in ends)], ends, strict=False)]


def _abilities(card: Card) -> Iterator[tuple[str, str]]:
    for text in card.abilities:
        name, rating = split_ability(text)
        if not (ability := card.ability(name)):
            yield text, _BY_HAND
            continue
        is_sure = ability.source != "second-hand" or ability in card.own_abilities
        yield text if is_sure else f"{text} {UNCONFIRMED}", ability.explained(rating)


def odds_blocks(shot: Shot) -> Iterator[Block]:
    field, (attack, *others) = shot.fire.field, shot.attacks
    blow, lead = attack.blow, {"unrolled": "If seen: ", "blind": "Blind: "}.get(shot.aim, "")
    yield Text(f"{lead}{counted(blow.dice, 'die', 'dice')}, each on {blow.needs}+", "headline")
    yield Text(fire_words.thresholds(attack), "quiet")
    chances = fire_words.chances(field, attack).items()
    yield Bars([Bar(k.capitalize(), float(p), percent(p), FATE_COLOURS[k]) for k, p in chances])
    for other in others:
        yield Text(
            f"Also hits {field.name(other.target)}: {fire_words.chances_text(field, other)}."
        )
    if caution := fire_words.by_hand_near(field, shot.attacker, shot.target):
        yield Text(caution, "warning")
