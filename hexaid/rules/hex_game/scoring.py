"""Victory points, line by line."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from hexaid.model.forces import Side
from hexaid.rules.hex_game.field import Field
from hexaid.rules.parts.hold import Hold, counts_as_surviving
from hexaid.rules.parts.score import Objective, Score


class ScoreLine(NamedTuple):
    side: str
    heading: str
    item: str
    points: Fraction
    kind: str = ""
    """What like items are called together: their card's name."""


class ScoreSheet(NamedTuple):
    lines: tuple[ScoreLine, ...]
    totals: Mapping[str, Fraction]
    holder: str | None = None
    """The side that holds the objective, in a game where that counts before any points."""

    @property
    def leader(self) -> str | None:
        """None if the best totals are level."""
        if self.holder:
            return self.holder
        ahead = [side for side, total in self.totals.items() if total == max(self.totals.values())]
        return ahead[0] if len(ahead) == 1 else None


def score_sheet(field: Field, score: Score, sides: Mapping[str, Side]) -> ScoreSheet:
    """As if the game ended now. A unit that is not placed counts as on its own bank."""
    lines = (
        *_losses(field, score, sides),
        *_banks(field, score, sides),
        *(
            ScoreLine(objective.side, "Objectives", objective.name, Fraction(objective.points))
            for objective in score.objectives
            if _is_held(field, objective)
        ),
    )
    return ScoreSheet(lines, _totals(lines, sides))


def survivors_sheet(field: Field, hold: Hold | None, sides: Mapping[str, Side]) -> ScoreSheet:
    """What each side's surviving units cost, and who holds any objective."""
    lines = tuple(
        ScoreLine(unit.side, "Surviving", field.name(k), Fraction(card.cost), card.name)
        for k, unit in field.units.items()
        if counts_as_surviving(unit) and (card := field.card(k))
    )
    holder = hold.holder(field.ground.board.lookup(hold.hex), field.units) if hold else None
    return ScoreSheet(lines, _totals(lines, sides), holder)


def _totals(lines: Sequence[ScoreLine], sides: Iterable[str]) -> dict[str, Fraction]:
    return {s: sum((line.points for line in lines if line.side == s), Fraction()) for s in sides}


def _losses(field: Field, score: Score, sides: Mapping[str, Side]) -> Iterator[ScoreLine]:
    for unit_id, unit in field.units.items():
        if (unit.destroyed or unit.damaged) and unit.layer != "obstacle":
            heading, share = (
                ("Destroyed", score.destroyed) if unit.destroyed else ("Damaged", score.damaged)
            )
            points = share.of(field.card(unit_id).cost)
            yield from (
                ScoreLine(s, heading, field.name(unit_id), points, field.card(unit_id).name)
                for s in sides
                if s != unit.side
            )


def _banks(field: Field, score: Score, sides: Mapping[str, Side]) -> Iterator[ScoreLine]:
    north = field.ground.board.north_bank
    for rule in score.banks:
        heading = f"{sides[rule.units_of].name} on the {rule.bank} bank"
        for unit_id, unit in field.units.items():
            bank = (
                ("north" if unit.hex in north else "south") if unit.hex else sides[unit.side].bank
            )
            is_counted = unit.layer == "ground" and not unit.destroyed
            if unit.side == rule.units_of and bank == rule.bank and is_counted:
                card = field.card(unit_id)
                yield ScoreLine(
                    rule.side, heading, field.name(unit_id), rule.of(card.cost), card.name
                )


def _is_held(field: Field, objective: Objective) -> bool:
    hex_ = field.ground.board.lookup(objective.hex)
    if not (hex_ and any(field.units[k].side == objective.side for k in field.near(hex_))):
        return False
    rivals = field.near(hex_, within=1 if field.ground.rulings["contested"] == "adjacent" else 0)
    return objective.even_if_contested or all(field.units[k].side == objective.side for k in rivals)
