"""One unit firing at another: how they stand, and which of their abilities apply."""

import re
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, cast

from hexaid.geometry.hexes import Hexside
from hexaid.geometry.lines import trace
from hexaid.model.abilities import Effect, SpecialAttack
from hexaid.model.cards import Card
from hexaid.model.mechanisms import FirerMechanism, ShotCondition, TargetMechanism, words_of
from hexaid.rules.hex_game.effects import Modifier, applying, effects_on, terrain_under
from hexaid.rules.hex_game.field import Field
from hexaid.rules.hex_game.sight import Sight, look

Aspect = Literal["front", "abeam", "rear"]
ShotMechanism = FirerMechanism | TargetMechanism
SHORT, MEDIUM, LONG = range(3)

_OF_THE_TARGET = frozenset(words_of(TargetMechanism))
_SS = re.compile(r"\W*SS\b")


class Engagement(NamedTuple):
    field: Field
    attacker: str
    target: str
    band: int | None = None
    """None beyond long range, and while the band is being worked out."""
    blind: bool = False
    using: str | None = None
    """The name of the special attack, if it is one."""
    defensive: bool = False

    @property
    def firer(self) -> Card:
        return self.field.card(self.attacker)

    @property
    def victim(self) -> Card:
        return self.field.card(self.target)

    @property
    def range(self) -> int:
        return self.field.hex(self.attacker).distance(self.field.hex(self.target))

    @property
    def is_same_hex(self) -> bool:
        return self.field.hex(self.attacker) == self.field.hex(self.target)

    @property
    def is_at_rear(self) -> bool:
        return self.victim.is_vehicle and aspect(self.field, self.target, self.attacker) != "front"

    @property
    def special(self) -> SpecialAttack | None:
        return self.firer.special_attacks.get(self.using) if self.using else None

    @property
    def has_special_dice(self) -> bool:
        """Whether it is a special attack that does not use the card's dice."""
        if not (special := self.special):
            return False
        effects = (*self.firer.effects.get("own-dice", ()), *self.firer.effects.get("salvo", ()))
        is_own = any(effect.name == self.using for effect in effects)
        return is_own or any((*special.at_soldiers, *special.at_vehicles))

    def given(self, mechanism: ShotMechanism) -> Sequence[tuple[Effect, str | None]]:
        """List what abilities put into a mechanism in this shot, each with any aura's giver."""
        field, owner = self.field, self.target if mechanism in _OF_THE_TARGET else self.attacker
        own = field.cards[field.units[owner].card].effects  # Written out, as it is asked so often.
        if mechanism not in own and mechanism not in field.gifts:
            return ()
        found = applying(field, owner, mechanism, self._holds)
        return [(e, k) for e, k in found if not e.is_for_special_attack or e.name == self.using]

    def effects(self, mechanism: ShotMechanism) -> list[Effect]:
        return [effect for effect, _ in self.given(mechanism)]

    def modifiers(self, mechanism: ShotMechanism) -> list[Modifier]:
        return [Modifier(effect.name, effect.amount) for effect, _ in self.given(mechanism)]

    def strongest(self, mechanism: ShotMechanism) -> Effect | None:
        """Pick the one that counts, for a mechanism whose effects do not add up."""
        found = self.given(mechanism)
        return max(found, key=lambda pair: pair[0].amount)[0] if found else None

    def _holds(self, condition: str, giver: str | None) -> bool:
        if condition in GIVER_CONDITIONS:
            return giver is not None and GIVER_CONDITIONS[condition](self, giver)
        return CONDITIONS[cast(ShotCondition, condition)](self)


def _is_in_the_other_arc(fire: Engagement) -> bool:
    field, first = fire.field, _first_target(fire)
    arcs = {aspect(field, fire.attacker, k) == "front" for k in (first or fire.target, fire.target)}
    return len(arcs) == 2


def _is_beside_first_target(fire: Engagement) -> bool:
    field, first = fire.field, _first_target(fire)
    if not first or first == fire.target:
        return False
    are_soldiers = field.card(first).is_soldier and fire.victim.is_soldier
    return are_soldiers and field.hex(first).distance(field.hex(fire.target)) <= 1


def _first_target(fire: Engagement) -> str | None:
    """The unit that the attacker last fired at in this turn."""
    units = fire.field.units
    return next((k for k in units[fire.attacker].targets[-1:] if k in units and units[k].hex), None)


CONDITIONS: dict[ShotCondition, Callable[[Engagement], bool]] = {
    "at-soldier": lambda e: e.victim.is_soldier,
    "at-vehicle": lambda e: e.victim.is_vehicle,
    "at-aircraft": lambda e: e.victim.is_aircraft,
    "at-commander": lambda e: e.victim.has("commander"),
    "at-artillery": lambda e: e.victim.has("gun-crew"),
    "at-ss": lambda e: _SS.match(e.victim.name) is not None,
    "at-rear": lambda e: e.is_at_rear,
    "by-soldier": lambda e: e.firer.is_soldier,
    "by-aircraft": lambda e: e.firer.is_aircraft,
    "by-artillery": lambda e: e.firer.has("gun-crew"),
    "by-close-assault": lambda e: e.firer.has("close-assault"),
    "by-blast": lambda e: e.firer.has("blast"),
    "by-antiair": lambda e: bool(effects_on(e.field, e.attacker, "antiair")),
    "same-hex": lambda e: e.is_same_hex,
    "short-range": lambda e: e.band == SHORT,
    "long-range": lambda e: e.band == LONG,
    "seen-through": lambda e: e.band == MEDIUM and e.firer.has("sees-camouflage"),
    "blind": lambda e: e.blind,
    "defensive": lambda e: e.defensive,
    "special-dice": lambda e: e.has_special_dice,
    "target-ahead": lambda e: aspect(e.field, e.attacker, e.target) == "front",
    "target-behind": lambda e: aspect(e.field, e.attacker, e.target) == "rear",
    "target-impaired": lambda e: e.field.units[e.target].is_impaired,
    "target-in-cover": lambda e: in_cover(e.field, e.attacker, e.target),
    "target-in-thick-ground": lambda e: (
        terrain_under(e.field, e.target) in ("forest", "town", "marsh")
    ),
    "other-arc": _is_in_the_other_arc,
    "beside-first-target": _is_beside_first_target,
}
GIVER_CONDITIONS: dict[str, Callable[[Engagement, str], bool]] = {
    "givers-target": lambda e, giver: e.target in e.field.units[giver].targets,
    "giver-spots": lambda e, giver: (
        (line := spotting_line(e.field, giver, e.target)) is not None and line.verdict == "seen"
    ),
}


def spotting_line(field: Field, spotter: str, target: str) -> Sight | None:
    """A spotter's line to a target; None if it is in no state or place to spot that."""
    unit, combat = field.units[spotter], field.ground.combat
    is_chatting = field.card(spotter).has("spots-only-at-rest") and "reserve-move" in unit.this_turn
    if not (combat and unit.on_ground) or is_chatting:
        return None
    here, there = field.hex(spotter), field.hex(target)
    return look(field.ground, here, there) if here.distance(there) <= combat.spotter_range else None


def aspect(field: Field, of: str, towards: str) -> Aspect:
    """Where one unit lies as seen from another. The same hex counts as abeam."""
    facing, here = field.units[of].facing, field.hex(of)
    ahead = here.ahead(facing, field.hex(towards)) if facing else 1
    return "front" if ahead > 0 else "rear" if ahead < 0 else "abeam"


def in_cover(field: Field, attacker: str, target: str) -> bool:
    board, there, card = field.ground.board, field.hex(target), field.card(target)
    if card.is_aircraft:
        return False
    cover = board.table[board.terrain[there]].cover
    if cover == "yes" or (cover == "soldiers" and card.is_soldier) or field.shelter_of(target):
        return True
    if not board.shelters:
        return False
    # A hedge covers if the line comes in over it; along a hexside, over both ways in.
    steps = trace(field.hex(attacker), there).steps
    return len(steps) > 1 and all(Hexside.between(h, there) in board.shelters for h in steps[-2])
