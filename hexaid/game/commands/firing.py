"""Attacks, and defensive fire."""

from collections.abc import Iterator
from dataclasses import dataclass

from hexaid.errors import InputError, unknown
from hexaid.game import hiding, permissions, questions
from hexaid.game.act import Act, change, known_unit, put, require_in_play
from hexaid.game.casualties import turn_up_hits
from hexaid.game.command import Command, Order
from hexaid.game.commands.moving import defensive_openings, go_on, halt
from hexaid.game.commands.smoke import RollDensity
from hexaid.game.pending import DefenceChoice
from hexaid.game.results import Answered, Fired, Result
from hexaid.game.shooting import note_target, roll_attack
from hexaid.game.state import Position
from hexaid.game.words import fire_words
from hexaid.geometry.names import NamedHex
from hexaid.model.events import Aside, ShotResult, Struck
from hexaid.model.log import Entry
from hexaid.model.units import use
from hexaid.rules.hex_game.attack import Attack
from hexaid.rules.hex_game.blows import Harm, halts
from hexaid.rules.hex_game.field import Field
from hexaid.rules.hex_game.hits import fate, harmed
from hexaid.rules.hex_game.reactions import Opening
from hexaid.rules.hex_game.shots import Shot, plan_shot


@dataclass(frozen=True)
class Fire(Order):
    """Missing density dice are rolled first. If they hide the target, no shot is spent."""

    target: str
    using: str | None = None
    """The name of a special attack, such as `Rocket Salvo`."""
    kind = "fire"
    label = "fire"

    @classmethod
    def of(cls, shot: Shot) -> "Fire":
        return cls(shot.attacker, shot.target, shot.using)

    def describe(self, view: Position) -> str:
        return f"Fire {f'the {self.using} ' if self.using else ''}at {view.field.name(self.target)}"

    def shot(self, view: Position) -> Shot:
        return plan_shot(view.field, self.unit, self.target, self.using)

    def objections(self, view: Position) -> Iterator[str]:
        yield from permissions.against_attacking(view, self.unit, self.using)
        yield from self.shot(view).objections

    def run(self, act: Act) -> Result:
        if not act.state.ground.combat:
            raise InputError("this scenario leaves combat to the players")
        if known_unit(act, self.target).hidden:
            raise InputError(unknown("unit", self.target, act.state.view().units))
        for unit_id in (self.unit, self.target):
            require_in_play(act, unit_id)
        if not (shot := self.shot(act.state)).attacks:
            raise InputError(shot.objections[-1])
        return super().run(act)

    def carry_out(self, act: Act) -> Fired | None:
        shot = first = self.shot(act.state)
        while shot.missing_dice:
            RollDensity(shot.missing_dice).run(act)
            shot = self.shot(act.state)
        field = act.state.field
        if first.aim == "unrolled" and shot.aim in ("blind", "hidden"):
            act.log(f"The smoke hides {field.name(self.target)} from {field.name(self.unit)}.")
            return None
        act.set(moving=None)
        for unit_id in (*shot.spotters, *(attack.target for attack in shot.attacks)):
            if act.state.units[unit_id].hidden:
                hiding.reveal(act, unit_id)
        act.log(fire_words.opening_line(shot))
        change(act, self.unit, "extra-attack" if (s := shot.fire.special) and s.extra else "attack")
        if self.using:
            change(act, self.unit, use(self.using))
        for spotter in shot.spotters:
            change(act, spotter, "spot")
        note_target(act, self.unit, self.target)
        # One that is destroyed just now, with its transport, is not rolled at.
        standing = (a for a in shot.attacks if not act.state.units[a.target].destroyed)
        outcomes = [_settle(act, attack) for attack in standing]
        return Fired(outcomes[0])


def _settle(act: Act, attack: Attack) -> str:
    """Roll an attack and lay its hits. Returns what became of the target."""
    field, harm = attack.fire.field, roll_attack(act, attack)
    victim, card = act.state.units[attack.target], field.card(attack.target)
    after, at_once = harmed(victim, card, harm), attack.fire.strongest("at-once")
    text = fire_words.harm_line(attack, harm, victim, after)
    before, now = fate(victim, card), fate(after, card)
    result = now if now not in (before, "unharmed") else "hit" if harm.hits else "missed"
    result = "disrupted" if harm.is_stunned else result
    act.log(Entry(text=text, event=_struck(field, attack.fire.attacker, attack.target, result)))
    put(act, attack.target, after)
    if at_once and harm.hits:
        turn_up_hits(act, attack.target, victim.disrupted)
        change(act, attack.target, stays_disrupted=act.state.units[attack.target].disrupted)
    return text


@dataclass(frozen=True)
class DefensiveFire(Command):
    """An answer to a `DefenceChoice`: a shot at the mover in one of its step's two hexes."""

    firer: str
    hex: NamedHex
    kind = "defensive-fire"
    label = "defensive fire"
    timing = "answer"

    @property
    def actor(self) -> str:
        return self.firer

    def describe(self, view: Position) -> str:
        if not isinstance(view.pending, DefenceChoice):
            return super().describe(view)
        return f"Defensive fire at {view.field.name(view.pending.mover)}"

    def run(self, act: Act) -> Answered:
        choice = _defence_choice(act)
        self._fire(act, choice)
        return Answered(choice.mover)

    def _fire(self, act: Act, choice: DefenceChoice) -> None:
        if not (opening := self._opening(act, choice)):
            raise InputError("that unit has no defensive shot there")
        if opening.shot.missing_dice:
            RollDensity(opening.shot.missing_dice).run(act)
        field, mover = act.state.field, choice.mover
        firer, where = field.name(self.firer), act.state.board.label(self.hex)
        if not (opening := self._opening(act, choice)):
            act.log(f"The smoke hides {field.name(mover)} in {where} from {firer}.")
            _offer_or_go_on(act, choice)
            return
        by = f", by its {opening.by}" if opening.by else ""
        act.log(f"Defensive fire{by}: {firer} at {field.name(mover)} in {where}.")
        change(act, self.firer, "defensive-fire")
        note_target(act, self.firer, mover)
        missed = _struck(field, self.firer, mover, "missed")
        missed = missed.replace(hex=self.hex, is_defensive=True)
        for _ in range(field.card(self.firer).shots):
            harm = roll_attack(act, opening.shot.attacks[0])
            for attack in opening.shot.attacks[1:]:
                _catch_in_blast(act, attack)
            if halts(harm) and self._stops(act, mover, harm, missed):
                halt(act, mover)
                return
        act.log(Entry(text=f"{field.name(mover)} is not stopped.", event=missed))
        _offer_or_go_on(act, choice.replace(fired=(*choice.fired, self.firer)))

    def _stops(self, act: Act, mover: str, harm: Harm, shot: Struck) -> bool:
        """Disrupt or destroy a mover that has been hit, and say whether that ends its move."""
        name, card = act.state.field.name(mover), act.state.field.card(mover)
        if not harm.is_killed and (card.has("fanatic") or card.has("unhalted")):
            if not card.has("fanatic"):
                text = f"{card.name_of('unhalted')}: {name} is disrupted, but goes on."
                act.log(Entry(text=text, event=Aside()))
            change(act, mover, disrupted=True)
            return act.state.units[mover].destroyed
        result: ShotResult = "destroyed" if harm.is_killed else "disrupted"
        act.log(Entry(text=f"{name} is {result}.", event=shot.replace(result=result)))
        lasts = card.is_aircraft or act.state.units[mover].stays_disrupted
        state = {"disrupted": True, "stays_disrupted": lasts, "destroyed": harm.is_killed}
        change(act, mover, hex=self.hex, **state)
        return True

    def _opening(self, act: Act, choice: DefenceChoice) -> Opening | None:
        offered = defensive_openings(act.state, choice)
        return next(
            (o for o in offered if (o.shot.attacker, o.hex) == (self.firer, self.hex)), None
        )


@dataclass(frozen=True)
class HoldFire(Command):
    """The other answer to a `DefenceChoice`."""

    kind = "hold-fire"
    label = "hold fire"
    timing = "answer"

    def given_by(self, view: Position) -> str | None:
        return questions.to_move(view)

    def run(self, act: Act) -> Answered:
        choice = _defence_choice(act)
        act.log("No more defensive fire." if choice.fired else "No defensive fire.")
        go_on(act, choice.mover, choice.rest)
        return Answered(choice.mover)


def _defence_choice(act: Act) -> DefenceChoice:
    if not isinstance(act.before.pending, DefenceChoice):
        raise InputError("no defensive fire is on offer")
    return act.before.pending


def _offer_or_go_on(act: Act, choice: DefenceChoice) -> None:
    if defensive_openings(act.state, choice):
        act.set(pending=choice)
    else:
        go_on(act, choice.mover, choice.rest)


def _catch_in_blast(act: Act, attack: Attack) -> None:
    """Roll defensive fire at a unit that shares the mover's hex. It can only disrupt."""
    field, harm = act.state.field, roll_attack(act, attack)
    is_lost = harm.is_killed and attack.blow.ignites_on is not None
    result: ShotResult = "destroyed" if is_lost else "disrupted" if halts(harm) else "missed"
    event = _struck(field, attack.fire.attacker, attack.target, result)
    text = f"Blast: {field.name(attack.target)} is {result if halts(harm) else 'unharmed'}."
    act.log(Entry(text=text, event=event.replace(is_defensive=True)))
    if halts(harm) and not act.state.units[attack.target].destroyed:
        change(act, attack.target, disrupted=True, destroyed=is_lost)


def _struck(field: Field, firer: str, target: str, result: ShotResult) -> Struck:
    origin, hex_ = field.hex(firer), field.hex(target)
    return Struck(unit=firer, origin=origin, target=target, hex=hex_, result=result)
