"""Units that wake one by one or in groups, each then reacting by its own table."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from fractions import Fraction
from typing import Annotated, Any, ClassVar, Literal, NamedTuple

from pydantic import Field

from hexaid.dice.odds import pass_chance
from hexaid.dice.rolls import Check, Lookup, Total
from hexaid.dice.spans import DiceName, count_and_sides, possible_totals, totals
from hexaid.errors import InputError
from hexaid.model.log import Entry
from hexaid.model.references import AreaId, Condition, MarkId, UnitKey, UnitWords
from hexaid.model.rulings import Switches
from hexaid.rules.parts.base import Event, Part, Scene, Watchful, news, secret_dice
from hexaid.rules.parts.panels import OddsRow, OddsTable, PanelButton, PanelLine, PanelTable, signed
from hexaid.rules.parts.setting import Setting
from hexaid.rules.parts.table import span_problems
from hexaid.schema import AnyCase, Count, Frozen, Id, Problem

_LISTED_TURNS = 6
_Shift = Annotated[int, Field(ge=-20, le=20)]


class Post(Frozen):
    area: AreaId
    adds: _Shift = 0


class Reaction(Frozen):
    text: str
    waits: Count = 0
    then: Annotated[Literal["ready", "again", "stays"], AnyCase] = "ready"
    attacked: Annotated[tuple[str, ...], Field(min_length=1)] = ("defends",)
    """What it does if attacked in each period. The last repeats."""
    marks: tuple[MarkId, ...] = ()


class UnitActivation(Frozen):
    place: Id | None = None
    """Where it stood as play began."""
    is_place_told: bool = False
    """It is only on the real table, and the players have said where."""
    row: Id | None = None
    thrown_on: Count = 0
    is_ready: bool = False


_Progress = dict[str, UnitActivation]


class _Party(NamedTuple):
    """The units that one throw is for."""

    name: str
    members: list[str]

    def owner(self, setting: Setting) -> str | None:
        """The side whose secret it is, if any of it is hidden."""
        return setting.units[self.most_secret(setting)].secret_of

    def most_secret(self, setting: Setting) -> str:
        return max(self.members, key=lambda unit_id: setting.units[unit_id].hidden)


class ActivationState(Frozen):
    kind: Literal["activation"] = "activation"
    units: dict[Id, UnitActivation] = Field(default_factory=dict)
    rolled_on: tuple[Count, ...] = ()


class Activation(Watchful[ActivationState]):
    IS_SINGLE: ClassVar[bool] = True
    SWITCHES: ClassVar[Switches] = {"periods": ("from-next-turn", "from-this-turn")}

    kind: Literal["activation"] = "activation"
    when: Condition
    needs: Annotated[tuple[Count, ...], Field(min_length=1)]
    """On a d6, in each turn from the first. The last repeats."""
    places: dict[Id, Post] = Field(default_factory=dict)
    groups: UnitWords = ()
    """The units of each word wake as one, and share one throw."""
    dice: DiceName = "2d6"
    bonus: dict[UnitKey, _Shift] = Field(default_factory=dict)
    """Added to the throw that a unit makes as it activates."""
    tables: dict[UnitKey, dict[Id, Reaction]]
    asleep: str
    """What a unit does if it is attacked before it activates."""
    unready: MarkId
    """Taken off a unit once it is ready."""
    out_when: tuple[MarkId, ...] = ()

    def start(self) -> ActivationState:
        return ActivationState()

    def fits(self, state: ActivationState) -> bool:
        rows = {None, *(row for table in self.tables.values() for row in table)}
        return all(p.row in rows and p.place in (None, *self.places) for p in state.units.values())

    def seen_by(
        self, state: ActivationState, side: str | None, unseen: Collection[str]
    ) -> ActivationState:
        return state.replace(units={k: p for k, p in state.units.items() if k not in unseen})

    @property
    def out_marks(self) -> Collection[str]:
        return self.out_when

    def on(self, event: Event, state: ActivationState, scene: Scene) -> ActivationState:
        setting = scene.setting
        if not setting.is_playing or event not in ("turn-start", "change"):
            return state
        units = {
            k: state.units.get(k) or UnitActivation(place=self._place(k, setting))
            for k in setting.called(self.tables)
        }
        active = [k for k in units if not self._is_out(k, setting)]
        if event == "turn-start":
            due = (k for k in active if self._has_waited(k, units[k], setting))
            for party in self._parties(due, setting):
                units |= self._go_on(party, units, scene)
        elif setting.turn not in state.rolled_on and setting.holds(self.when):
            needs = self._needs(len(state.rolled_on))
            for party in self._parties((k for k in active if not units[k].row), setting):
                units |= self._wake(party, units, needs, scene)
            state = state.replace(rolled_on=(*state.rolled_on, setting.turn))
        return state.replace(units=units)

    def press(self, action: str, state: ActivationState, scene: Scene) -> ActivationState:
        unit_id, _, place = action.partition(" ")
        party = next((p for p in self._lost(state, scene.setting) if unit_id in p.members), None)
        if not party or place not in ("", *self.places):
            raise InputError(f"{self.name} is not asking where that unit stands")
        where = scene.setting.areas[self.places[place].area].name if place else "elsewhere"
        scene.say(f"{party.name}: {where}.", party.most_secret(scene.setting))
        told = UnitActivation(place=place or None, is_place_told=True)
        return state.replace(units=state.units | dict.fromkeys(party.members, told))

    def owed(self, state: ActivationState, setting: Setting) -> str | None:
        return f"{self.name}: say where the units stand" if self._lost(state, setting) else None

    def _lost(self, state: ActivationState, setting: Setting) -> list[_Party]:
        """The sleepers whose place counts, and is known only on the real table."""
        unsure = (
            k
            for k, progress in state.units.items()
            if k in setting.untracked and not (progress.is_place_told or progress.row)
        )
        return self._parties(unsure, setting) if self.places and setting.is_playing else []

    def _parties(self, unit_ids: Iterable[str], setting: Setting) -> list[_Party]:
        found: dict[str, _Party] = {}
        for unit_id in unit_ids:
            group = next((w for w in self.groups if setting.is_one_of(unit_id, [w])), None)
            name = _group_name(group, setting) if group else setting.name(unit_id)
            found.setdefault(group or unit_id, _Party(name, [])).members.append(unit_id)
        return list(found.values())

    def _place(self, unit_id: str, setting: Setting) -> str | None:
        hex_ = setting.units[unit_id].hex
        return next(
            (name for name, place in self.places.items() if hex_ in setting.area(place.area)), None
        )

    def _needs(self, tries: int) -> int:
        return self.needs[min(tries, len(self.needs) - 1)]

    def _adds(self, progress: UnitActivation) -> int:
        return self.places[progress.place].adds if progress.place else 0

    def _is_out(self, unit_id: str, setting: Setting) -> bool:
        return not setting.units[unit_id].conditions.isdisjoint(("destroyed", *self.out_when))

    def _table(self, unit_id: str, setting: Setting) -> dict[str, Reaction]:
        return next(
            table for word, table in self.tables.items() if setting.is_one_of(unit_id, [word])
        )

    def _reaction(
        self, unit_id: str, progress: UnitActivation, setting: Setting
    ) -> Reaction | None:
        return self._table(unit_id, setting).get(progress.row or "")

    def _wake(self, party: _Party, units: _Progress, needs: int, scene: Scene) -> _Progress:
        setting = scene.setting
        needs -= max(self._adds(units[k]) for k in party.members)
        question = f"Does {party.name} activate? Needs {needs}+"
        with secret_dice(party.owner(setting)):
            throw = scene.dice.throw(Check(self.name, f"{question}.", needs=needs))
        answer = Entry.of(f"{question}: {'yes' if throw.outcome else 'no'}.", throw)
        scene.say(answer, party.most_secret(setting))
        bonus = sum(
            adds
            for word, adds in self.bonus.items()
            if any(setting.is_one_of(k, [word]) for k in party.members)
        )
        return self._react(party, units, bonus, scene) if throw.outcome else {}

    def _react(self, party: _Party, units: _Progress, bonus: int, scene: Scene) -> _Progress:
        """Make one throw, which each member reads on its own table."""
        setting, possible = scene.setting, possible_totals(self.dice)
        question = f"How {party.name} reacts, on {self.dice}."
        with secret_dice(party.owner(setting)):
            roll = Total(f"{self.name}/table", question, *count_and_sides(self.dice))
            throw = scene.dice.throw(roll)
        score = min(max(throw.outcome + bonus, possible[0]), possible[-1])
        after, texts = {}, {}
        for unit_id in party.members:
            table = self._table(unit_id, setting)
            row = next(row for row in table if score in totals(row, self.dice))
            after[unit_id] = units[unit_id].replace(row=row, thrown_on=setting.turn)
            texts[unit_id] = table[row].text
            for mark in table[row].marks:
                scene.put(unit_id, scene.setting.units[unit_id].marked(mark))
        working = f" ({throw.outcome} {signed(bonus)})" if bonus else ""
        if len(set(texts.values())) == 1:
            outcome = texts[party.members[0]]
        else:
            outcome = "; ".join(f"{setting.name(k)}, {text}" for k, text in texts.items())
        told = news(f"{party.name}, {score}{working}: {outcome}.", throw)
        scene.say(told, party.most_secret(setting))
        return after

    def _has_waited(self, unit_id: str, progress: UnitActivation, setting: Setting) -> bool:
        reaction = self._reaction(unit_id, progress, setting)
        if not reaction or progress.is_ready or reaction.then == "stays":
            return False
        return setting.turn >= self._due(progress, reaction, setting)

    def _go_on(self, party: _Party, units: _Progress, scene: Scene) -> _Progress:
        """Deploy those whose wait is over, or have them throw again."""
        setting, after, again = scene.setting, {}, []
        for unit_id in party.members:
            if self._table(unit_id, setting)[str(units[unit_id].row)].then == "again":
                again.append(unit_id)
            else:
                scene.put(unit_id, setting.units[unit_id].marked(self.unready, False))
                scene.say(news(f"{setting.name(unit_id)} is deployed."), unit_id)
                after[unit_id] = units[unit_id].replace(is_ready=True)
        return after | (
            self._react(party._replace(members=again), units, 0, scene) if again else {}
        )

    def _first_period(self, progress: UnitActivation, setting: Setting) -> int:
        return progress.thrown_on + (setting.rulings["periods"] == "from-next-turn")

    def _due(self, progress: UnitActivation, reaction: Reaction, setting: Setting) -> int:
        """The turn at whose start the wait is over."""
        return max(self._first_period(progress, setting) + reaction.waits, progress.thrown_on + 1)

    # What it shows

    def standing(self, unit_id: str, state: ActivationState, setting: Setting) -> tuple[str, str]:
        """Where a unit has got to, and what it would do if it were attacked now."""
        progress = state.units.get(unit_id) or UnitActivation(place=self._place(unit_id, setting))
        reaction = self._reaction(unit_id, progress, setting)
        if self._is_out(unit_id, setting):
            out = setting.units[unit_id].conditions & {"destroyed", *self.out_when}
            attacked = reaction.attacked[-1] if reaction and reaction.then == "stays" else "–"
            return ", ".join(sorted(out)), attacked
        if not reaction:
            adds = f" ({signed(self._adds(progress))})" if self.places else ""
            return f"asleep{adds}", self.asleep
        if progress.is_ready:
            return "deployed", "fights"
        if reaction.then == "stays" and not set(reaction.marks).isdisjoint(self.out_when):
            return "rallied", "fights"  # The mark that its throw gave it has been taken off.
        period = max(0, setting.turn - self._first_period(progress, setting))
        attacked = reaction.attacked[min(period, len(reaction.attacked) - 1)]
        if reaction.then == "stays":
            return "stays put", attacked
        what = "throws" if reaction.then == "again" else "deploys"
        return f"{what} in {self._due(progress, reaction, setting) - setting.turn}", attacked

    def lines(self, state: ActivationState, setting: Setting) -> Iterator[PanelLine | PanelTable]:
        if lost := self._lost(state, setting):
            party, more = lost[0], f" {len(lost) - 1} more will be asked." * (len(lost) > 1)
            names = {k: setting.areas[place.area].name for k, place in self.places.items()}
            if setting.board.terrain.keys() - setting.area(*(p.area for p in self.places.values())):
                names[""] = "elsewhere"
            buttons = [PanelButton(text, f"{party.members[0]} {k}") for k, text in names.items()]
            yield PanelLine(f"{party.name}:", f"where does it stand?{more}", buttons, True)
        rows = [
            [setting.name(k), *self.standing(k, state, setting)]
            for k in setting.called(self.tables)
        ]
        if rows:
            yield PanelTable([["Unit", "State", "If attacked now"], *rows])

    def coming(self, state: ActivationState, setting: Setting) -> str | None:
        asleep = [
            k
            for k, p in state.units.items()
            if not p.row and k in setting.units and not self._is_out(k, setting)
        ]
        tries = len({*state.rolled_on, setting.turn})  # This turn's may be still to come.
        needs = self._needs(tries)
        rolls = len(self._parties(asleep, setting))
        return f"{rolls} to activate ({needs}+)" if state.rolled_on and asleep else None

    def summary(self, setting: Setting) -> Iterator[str | PanelTable]:
        places = ", ".join(f"{name} {signed(place.adds)}" for name, place in self.places.items())
        bonuses = "".join(
            f" {word.capitalize()}: {signed(adds)}." for word, adds in self.bonus.items()
        )
        needs = ", then ".join(f"{n}+" for n in self.needs) + f" ({places})" * bool(places)
        groups = " Each group rolls as one." * bool(self.groups)
        yield f"Each turn, a d6 needs {needs}. Then throw {self.dice}.{bonuses}{groups}"
        for word, table in self.tables.items():
            yield PanelTable(
                [
                    ["", word.capitalize()],
                    *([row, reaction.text] for row, reaction in table.items()),
                ]
            )

    def odds_tables(self, name: str, last_turn: int) -> Iterator[OddsTable]:
        for place_name, place in self.places.items():
            rows, left = [], Fraction(1)
            for turn in range(_LISTED_TURNS):
                chance = left * pass_chance(self._needs(turn) - place.adds)
                rows.append(OddsRow(str(turn), f"{turn} later" if turn else "At once", chance))
                left -= chance
            rows = [row for row in (*rows, OddsRow("later", "Later still", left)) if row.chance]
            yield OddsTable(f"{name}-{place_name}", f"{self.name}: {place_name}", rows)
        for word, table in self.tables.items():
            ends: dict[int, str] = {
                t: r.then
                for row, r in table.items()
                for t in totals(row, self.dice)
                if r.then != "again"
            }
            odds = Lookup("", "", *count_and_sides(self.dice), rows=ends).odds()
            texts = {"ready": "deploys", "stays": "never"}
            rows = [
                OddsRow(text, text.capitalize(), odds[k]) for k, text in texts.items() if k in odds
            ]
            yield OddsTable(f"reaction-{word}", f"{word.capitalize()}, after all re-throws", rows)

    def problems(self, parts: Mapping[str, Part[Any]], sides: Collection[str]) -> Iterator[Problem]:
        for word, table in self.tables.items():
            yield from (
                found := list(
                    span_problems({("tables", word, row): row for row in table}, self.dice)
                )
            )
            covered = (
                set() if found else {total for row in table for total in totals(row, self.dice)}
            )
            if not found and (missing := set(possible_totals(self.dice)) - covered):
                yield Problem(("tables", word), f"this table has no row for {min(missing)}")
            if all(reaction.then == "again" for reaction in table.values()):
                yield Problem(("tables", word), "this table needs a row that is not thrown again")


def _group_name(word: str, setting: Setting) -> str:
    if word in setting.sides:
        return setting.sides[word].name
    return (
        setting.cards[word].name if word in setting.cards else word.replace("-", " ").capitalize()
    )
