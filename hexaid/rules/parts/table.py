"""A dice table: rolled with a button, owed once a turn, or rolled once by itself."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from itertools import product
from typing import Annotated, Any, Literal

from pydantic import Field

from hexaid.dice.rolls import Lookup, Throw
from hexaid.dice.spans import DiceName, count_and_sides, possible_totals, totals
from hexaid.errors import InputError, unknown
from hexaid.geometry.hexes import Hex
from hexaid.geometry.names import NamedHex
from hexaid.geometry.trails import hex_trail
from hexaid.model.clock import Time
from hexaid.model.references import Condition, PartId, SideId
from hexaid.rules.parts.base import Event, Moved, Part, Scene, Watchful, news
from hexaid.rules.parts.panels import Figure, PanelButton, PanelLine, PanelTable, Ring
from hexaid.rules.parts.setting import Exposure, Fact, Setting
from hexaid.schema import AnyCase, Count, Frozen, Id, KeyPath, Problem

_MOST_REPEATS = 6


class Targets(Frozen):
    """A side names some targets, and the table's die picks evenly among them."""

    named_by: SideId
    most: Annotated[int, Field(ge=1, le=6)] = 3


class Sighting(Frozen):
    """A side's move that an enemy stand can see."""

    moves_of: SideId
    seen_in: Annotated[Literal["open", "cover", "either"], AnyCase] = "either"
    """A move that is in the open anywhere along its way counts as in the open."""


class Outcome(Frozen):
    on: Id
    text: str
    targets: Targets | None = None
    then: PartId | None = None
    """A table to roll on next."""


class TableState(Frozen):
    kind: Literal["table"] = "table"
    outcome: Id | None = None
    rolled_on: Count | None = None
    named: tuple[NamedHex, ...] | None = None
    """The targets so far, while they are being named."""
    way: tuple[NamedHex, ...] = ()
    """The spots of the last move, and of arrivals since. Who can see them depends on who looks."""


class DiceTable(Watchful[TableState]):
    kind: Literal["table"] = "table"
    dice: DiceName = "d6"
    rows: Annotated[dict[Id, Outcome], Field(min_length=1)]
    """A total with no row is thrown again."""
    rolled: Annotated[Literal["at-will", "each-turn", "once", "by-another"], AnyCase] = "at-will"
    when: Condition = ""
    repeats_when: Condition | None = None
    """Then it can be rolled several times at once, stopping at its first row."""
    asked_for: Sighting | None = None
    """The panel asks for a roll after such a move."""

    def start(self) -> TableState:
        return TableState()

    def fits(self, state: TableState) -> bool:
        row = self.rows.get(state.outcome or "")
        return (row is None) == (state.outcome is None) and (
            state.named is None or bool(row and row.targets)
        )

    def fact(self, state: TableState, setting: Setting) -> Fact:
        return Fact(state.outcome is not None, state.outcome or "")

    def fact_words(self) -> Collection[str]:
        return self.rows

    def on(self, event: Event, state: TableState, scene: Scene) -> TableState:
        if self.asked_for and (scene.moved or event == "phase-start"):
            state = state.replace(way=self._way(state, scene.moved, scene.setting))
        is_now = self.rolled == "once" and not state.outcome and self._is_open(scene.setting)
        return self._roll(scene) if event == "change" and is_now else state

    def _way(self, state: TableState, moved: Moved | None, setting: Setting) -> tuple[Hex, ...]:
        """It holds only moves that are watched for, and that everybody can see on the map."""
        if not (moved and self.asked_for and self._is_open(setting)):
            return ()
        unit = setting.units[moved.unit]
        is_shown = not unit.hidden or setting.sides[unit.side].hides == "markers"
        if not (unit.hex and unit.side == self.asked_for.moves_of and is_shown):
            return state.way
        if moved.origin:
            return tuple(hex_trail([moved.origin.centre, unit.hex.centre])[1:])
        return tuple(dict.fromkeys((*state.way, unit.hex)))

    def _sighting(self, state: TableState, setting: Setting) -> str | None:
        """Why the last move asks for a roll, going by the stands that the viewer knows of."""
        if not (state.way and self.asked_for and self._is_open(setting)):
            return None
        way = [spot for spot in reversed(state.way) if spot in setting.board.terrain]
        watchers = {
            unit.hex: unit_id
            for unit_id, unit in setting.units.items()
            if unit.hex and unit.side != self.asked_for.moves_of and setting.is_fighting(unit)
        }
        found: dict[Exposure, str] = {}
        for spot, post in product(way, watchers):
            if (exposure := setting.exposure(post, spot)) and exposure not in found:
                name = setting.name(watchers[post])
                found[exposure] = f"{name} can see {setting.board.label(spot)}"
            if "open" in found:
                break
        worst: Exposure = "open" if "open" in found else "cover"
        return found.get(worst) if self.asked_for.seen_in in (worst, "either") else None

    def press(self, action: str, state: TableState, scene: Scene) -> TableState:
        verb, _, detail = action.partition(" ")
        if state.named is not None:
            if verb not in ("name", "strike"):
                raise InputError(f"{self.name} is waiting for its targets")
            return (self._name if verb == "name" else self._strike)(state, scene, detail)
        if verb != "roll":
            raise InputError(f"{self.name} is not waiting for targets")
        if self.rolled != "by-another" and not self._is_open(scene.setting):
            scene.object_that(f"{self.name} is not rolled now")
        if self.rolled == "each-turn" and state.rolled_on == scene.setting.turn:
            scene.object_that(f"{self.name} has been rolled this turn")
        if self.rolled == "once" and state.outcome:
            scene.object_that(f"{self.name} has been rolled")
        times = _number(detail or "1", _MOST_REPEATS)
        if times > 1 and not self._repeats(scene.setting):
            scene.object_that(f"{self.name} is rolled once at a time")
        for _ in range(times):
            if (state := self._roll(scene)).outcome == next(iter(self.rows)):
                break
        return state

    def owed(self, state: TableState, setting: Setting) -> str | None:
        if state.named is not None:
            return f"{self.name}: name the targets"
        is_owed = self.rolled == "each-turn" and state.rolled_on != setting.turn
        return (
            f"{self.name}: the roll is compulsory" if is_owed and self._is_open(setting) else None
        )

    def due(self, state: TableState, setting: Setting) -> str | None:
        sighting = self._sighting(state, setting)
        return f"{self.name}: {sighting}" if sighting else self.owed(state, setting)

    def coming(self, state: TableState, setting: Setting) -> str | None:
        later = replace(setting, time=Time(turn=setting.turn + 1), is_playing=True)
        is_due = any(self._is_open(replace(later, acting_side=side)) for side in setting.sides)
        return self.name if self.rolled == "each-turn" and is_due else None

    def _is_open(self, setting: Setting) -> bool:
        return setting.is_playing and setting.holds(self.when)

    def _repeats(self, setting: Setting) -> bool:
        return self.repeats_when is not None and setting.holds(self.repeats_when)

    def _throw(self, scene: Scene, what: str, rows: Mapping[int, str]) -> Throw[str]:
        return scene.dice.throw(
            Lookup(self.name, f"{what}.", *count_and_sides(self.dice), rows=rows)
        )

    @property
    def _by_total(self) -> dict[int, str]:
        return {total: key for key, row in self.rows.items() for total in totals(row.on, self.dice)}

    def row_chances(self) -> list[tuple[str, Fraction]]:
        odds = Lookup("", "", *count_and_sides(self.dice), rows=self._by_total).odds()
        return [(row.text, odds[key]) for key, row in self.rows.items()]

    def _roll(self, scene: Scene) -> TableState:
        throw = self._throw(scene, self.name, self._by_total)
        row = self.rows[throw.outcome]
        scene.say(news(f"{self.name}: {row.text}.", throw))
        if row.then and not row.targets:
            scene.press(row.then, "roll")
        return TableState(
            outcome=throw.outcome, rolled_on=scene.setting.turn, named=() if row.targets else None
        )

    def _targets(self, state: TableState) -> Targets:
        targets = self.rows[str(state.outcome)].targets
        assert targets  # Only such a row begins the naming.
        return targets

    def _stands(self, state: TableState, setting: Setting) -> dict[Hex, str | None]:
        """Where the namers can see an enemy stand or marker, and its id if that is in `units`."""
        namers = self._targets(state).named_by
        found: dict[Hex, str | None] = {h: None for h, side in setting.masks if side != namers}
        for unit_id, unit in setting.units.items():
            is_seen = not unit.hidden or setting.sides[unit.side].hides == "markers"
            if unit.hex and not unit.destroyed and unit.side != namers and is_seen:
                found[unit.hex] = unit_id
        return dict(sorted(found.items()))

    def _wanted(self, state: TableState, setting: Setting) -> int:
        """How many targets must be named. With none on the map, the players say."""
        return min(self._targets(state).most, len(self._stands(state, setting)))

    def _name(self, state: TableState, scene: Scene, name: str) -> TableState:
        hex_, named = scene.setting.board.find(name), state.named or ()
        if hex_ in named:
            return state.replace(named=tuple(other for other in named if other != hex_))
        stands = self._stands(state, scene.setting)
        if stands and hex_ not in stands:  # A counter is wider than its hex.
            nearest = min(stands, key=hex_.distance)
            if nearest.distance(hex_) <= 1:
                return self._name(state, scene, scene.setting.board.grid_name(nearest))
            scene.object_that("there is no enemy stand or marker there")
        if len(named) == self._targets(state).most:
            raise InputError(
                f"there are {len(named)} targets already; a second click takes one back"
            )
        return state.replace(named=(*named, hex_))

    def _strike(self, state: TableState, scene: Scene, count: str) -> TableState:
        named, faces = state.named or (), possible_totals(self.dice)
        most = self._targets(state).most
        number = len(named) or _number(count or str(most), most)
        if number < (wanted := self._wanted(state, scene.setting)):
            scene.object_that(f"{wanted} targets must be named, since there are that many")
        each, throws, chosen = len(faces) // number, [], 1
        if number > 1:
            rows = {
                total: str(index // each + 1) for index, total in enumerate(faces[: each * number])
            }
            throws.append(self._throw(scene, f"Which of the {number} targets", rows))
            chosen = int(throws[0].outcome)
        told, victim, setting = f"{self.name}: target {chosen} of {number}", None, scene.setting
        if named:
            victim = self._stands(state, setting).get(named[chosen - 1])
            told += f", at {setting.board.label(named[chosen - 1])}"
        scene.say(news(f"{told}.", *throws))
        if victim:
            scene.say(news(f"That is {setting.name(victim)}."), about=victim)
        if then := self.rows[str(state.outcome)].then:
            scene.press(then, "roll")
        return state.replace(named=None)

    # What it shows

    def click(self, state: TableState) -> str | None:
        return None if state.named is None else "name"

    def clicked_by(self, state: TableState) -> str | None:
        return None if state.named is None else self._targets(state).named_by

    def lines(self, state: TableState, setting: Setting) -> Iterator[PanelLine | PanelTable]:
        lead, last = f"{self.name}:", self.rows[state.outcome].text if state.outcome else ""
        if state.named is not None:
            targets, count = self._targets(state), len(state.named)
            who = setting.sides[targets.named_by].name
            wanted = self._wanted(state, setting)
            counts = [max(count, wanted)] if count or wanted else range(targets.most, 0, -1)
            actions = [
                PanelButton(f"Roll among {n}", f"strike {n}", n == counts[0]) for n in counts
            ]
            how_many = wanted or f"{targets.most}, or all if there are fewer,"
            text = (
                f"{last}. The {who} name {how_many} as targets: click them, or number them aloud."
            )
            yield PanelLine(lead, text, actions, True)
            return
        sighting = self._sighting(state, setting)
        is_owed = bool(sighting or self.owed(state, setting))
        actions = [PanelButton("Roll", "roll", is_owed)] * (
            is_owed or (self.rolled == "at-will" and self._is_open(setting))
        )
        if actions and self._repeats(setting):
            actions += [PanelButton(f"×{n}", f"roll {n}") for n in range(2, _MOST_REPEATS + 1)]
        text = (
            f"{last} (turn {state.rolled_on})." if last and not is_owed else f"{self._listing()}."
        )
        yield PanelLine(lead, f"{sighting}. {text}" if sighting else text, actions, is_owed)

    def figures(self, state: TableState, setting: Setting) -> Iterator[Figure]:
        return (Ring(hex_, 1.5, f"target {n}") for n, hex_ in enumerate(state.named or (), start=1))

    def summary(self, setting: Setting) -> Iterator[str | PanelTable]:
        yield f"{self.name}, {self.dice}: {self._listing()}."
        for row in self.rows.values():
            if row.targets:
                who = setting.sides[row.targets.named_by].name
                yield (
                    f"On {row.on} the {who} name {row.targets.most} targets, and a {self.dice} "
                    "picks one."
                )

    def _listing(self) -> str:
        return "; ".join(f"{row.on} {row.text}" for row in self.rows.values())

    def problems(self, parts: Mapping[str, Part[Any]], sides: Collection[str]) -> Iterator[Problem]:
        yield from span_problems(
            {(("rows", key, "on")): row.on for key, row in self.rows.items()}, self.dice
        )
        if self.asked_for and self.rolled != "at-will":
            yield Problem(("asked-for",), "only a table that is rolled at will can be asked for")
        names = list(parts)
        own = next(name for name, part in parts.items() if part is self)
        later = [
            name for name in names[names.index(own) + 1 :] if isinstance(parts[name], DiceTable)
        ]
        for key, row in self.rows.items():
            if row.then in parts and row.then not in later:
                yield Problem(("rows", key, "then"), unknown("later table", str(row.then), later))
            if row.targets and (
                count_and_sides(self.dice)[0] > 1
                or row.targets.most > count_and_sides(self.dice)[1]
            ):
                yield Problem(
                    ("rows", key, "targets"), "picking evenly takes one die, with a face for each"
                )


def _number(text: str, most: int) -> int:
    if text not in map(str, range(1, most + 1)):
        raise InputError(f"that must be a number from 1 to {most}, not '{text}'")
    return int(text)


def span_problems(spans: Mapping[KeyPath, str], dice: str) -> Iterator[Problem]:
    """Each row of a table must have totals of its own."""
    taken: set[int] = set()
    for path, text in spans.items():
        try:
            own = totals(text, dice)
        except InputError as error:
            yield Problem(path, str(error))
            continue
        if not own or own & taken:
            yield Problem(
                path,
                f"{min(own & taken)} is in two rows"
                if own
                else f"a {dice} can never make '{text}'",
            )
        taken |= own
