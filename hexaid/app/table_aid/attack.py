"""The odds of a shot along a line of sight, between two miniatures that have no counters."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from hexaid.app.blocks import (
    Block,
    Button,
    Buttons,
    Form,
    FormField,
    Row,
    Rows,
    Text,
    Toggle,
    Working,
    log_rows,
)
from hexaid.app.cards import odds_blocks
from hexaid.app.session import Session
from hexaid.game.commands.miniatures import RollAttack
from hexaid.game.questions import known_kinds
from hexaid.game.state import View
from hexaid.game.words import fire_words, sentence
from hexaid.geometry.hexes import Compass, Hex
from hexaid.geometry.lines import trace
from hexaid.model.units import Unit
from hexaid.rules.hex_game.shots import plan_shot
from hexaid.rules.hex_game.sight import Sight
from hexaid.rules.parts.combat import Combat

_FIRER, _TARGET = "firer", "target"
_CONDITIONS = ("unharmed", "disrupted", "damaged")


@dataclass
class Duel:
    """The two cards, and all else that the dice depend on."""

    firer: str
    target: str
    is_rear: bool = False
    has_moved: bool = False
    firer_state: str = "unharmed"
    target_state: str = "unharmed"
    using: str = ""

    @classmethod
    def first_of(cls, view: View) -> "Duel | None":
        """Each side's first card, if the scenario has the rules and the sides for a shot."""
        firsts = {side: card for card, side in reversed(known_kinds(view).items())}
        cards = [firsts[side] for side in view.scenario.sides if side in firsts]
        is_possible = cards and view.scenario.part(Combat) and len(view.scenario.sides) > 1
        return cls(cards[0], (cards * 2)[1]) if is_possible else None

    def staged(self, view: View, sight: Sight) -> View:
        """The view with these two alone on it, at the ends of the line."""
        # Sides only matter in that they differ, so that a card may fire at its own side's.
        sides = list(view.scenario.sides)
        firer = self._unit(view, self.firer, sides[0], sight.firer, sight.target, self.firer_state)
        target = self._unit(
            view, self.target, sides[1], sight.target, sight.firer, self.target_state
        )
        if self.is_rear and target.facing:
            target = target.replace(facing=_facing(sight.firer, sight.target))
        target = target.replace(this_turn=("travel",) * self.has_moved)
        return view.replace(units={_FIRER: firer, _TARGET: target})

    @staticmethod
    def _unit(view: View, card: str, side: str, hex_: Hex, towards: Hex, state: str) -> Unit:
        is_vehicle = view.scenario.cards[card].is_vehicle
        return Unit(
            side=side,
            card=card,
            hex=hex_,
            facing=_facing(hex_, towards) if is_vehicle else None,
            disrupted=state == "disrupted" and not view.scenario.cards[card].has("fanatic"),
            damaged=state == "damaged" and is_vehicle,
            layer=view.scenario.cards[card].layer,
        )


def duel_blocks(session: Session, duel: Duel, sight: Sight) -> Iterator[Block]:
    def change(name: str, value: object) -> None:
        setattr(duel, name, value)
        session.changed.emit()

    def field(label: str, name: str, options: Sequence[tuple[str, str]]) -> FormField:
        return FormField(label, getattr(duel, name), partial(change, name), options)

    view, staged = session.view, duel.staged(session.view, sight)
    specials = staged.field.card(_FIRER).special_attacks
    using, cards = duel.using if duel.using in specials else None, card_options(view)
    shot = plan_shot(staged.field, _FIRER, _TARGET, using)
    ways = [("", "its usual attack"), *((name, name) for name in specials)]
    states = [(state, state) for state in _CONDITIONS]
    yield Form(
        [
            field("Firer", "firer", cards),
            field("Firer is", "firer_state", states[: 2 + staged.field.card(_FIRER).is_vehicle]),
            *([FormField("With", using or "", partial(change, "using"), ways)] if specials else []),
            field("Target", "target", cards),
            field("Target is", "target_state", states[: 2 + staged.field.card(_TARGET).is_vehicle]),
        ]
    )
    if staged.field.card(_TARGET).is_vehicle:
        yield Toggle("At its rear armour", duel.is_rear, partial(change, "is_rear"))
        if sight.verdict == "smoke":
            yield Toggle("It has moved this turn", duel.has_moved, partial(change, "has_moved"))
    if shot.objections:
        yield Text(sentence(shot.objections[0]), "warning")
        return
    yield from odds_blocks(shot)
    if not shot.missing_dice:
        roll = partial(session.do, RollAttack(duel.firer, duel.target, shot.attacks[0].blow))
        yield Buttons([Button("Roll the attack (R)", roll, primary=True)])
    if (last := session.last) and isinstance(last.command, RollAttack):
        yield log_rows(last.lines()[1:])
    working = [Row(*pair) for pair in fire_words.working(shot.attacks[0])]
    yield Working([Rows(working), *map(Text, shot.notes)])


def card_options(view: View) -> list[tuple[str, str]]:
    """The cards for a list, under their sides' names."""
    cards, known = view.scenario.cards, known_kinds(view)
    return [
        option
        for side in view.scenario.sides.values()
        for option in [("", side.name), *((k, cards[k].name) for k in side.units if k in known)]
    ]


def _facing(origin: Hex, towards: Hex) -> Compass:
    if origin == towards:
        return "east"
    return origin.compass_to(trace(origin, towards).steps[1][0])
