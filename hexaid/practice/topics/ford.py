"""The ford, the mud and the engineers."""

from random import Random

from hexaid.game import permissions
from hexaid.game.commands.engineering import BackOut
from hexaid.game.commands.moving import Move
from hexaid.game.engine import apply_or_raise
from hexaid.game.state import State
from hexaid.game.words import listed, move_words, sentence
from hexaid.geometry.hexes import Hex, Hexside
from hexaid.model.mechanisms import Trait
from hexaid.model.units import Marker, Mud
from hexaid.practice.course import Course, with_unit
from hexaid.practice.drill import NO, YES, Drill, yes_or_no
from hexaid.rules.hex_game import mud

_ENGINEERING: tuple[Trait, ...] = ("surveying", "winch", "recovery", "fascine")


def ford_drill(course: Course, chance: Random, _: bool) -> Drill | None:
    state = course.table(chance.randrange(2**32), stage="gone")
    state, board = course.in_phase(state, "movement", course.attacker), state.board
    side = chance.choice(sorted(side for side in board.fords if not any(map(board.is_half, side))))
    bank, across = side if side.a in board.north_bank else side[::-1]
    tank = chance.choice(course.tanks(course.attacker))
    state = with_unit(state, tank, bank, facing=bank.compass_to(across))
    case = chance.choice((_a_roll, _a_roll, _a_roll, _a_roll, _the_fascine, _a_rescue))
    return case(course, chance, state, tank, across)


def _a_roll(course: Course, chance: Random, state: State, tank: str, across: Hex) -> Drill | None:
    doing = chance.choice(("ford", "back out", "push on"))
    bank, name = state.field.hex(tank), state.field.name(tank)
    if doing != "ford":
        state = with_unit(
            state, tank, bank, mud=Mud(across=across), facing=state.units[tank].facing
        )
    company = ""
    if chance.random() < 0.7:
        traits: tuple[Trait, ...] = ("surveying", "surveying", "fascine")
        trait = chance.choice(traits)
        state, company = _with_helper(course, chance, state, bank, trait)
    if doing == "back out":
        command: BackOut | Move = BackOut(tank)
        needs = BackOut(tank).needs(state)
    else:
        command = Move(tank, [across])
        needs = command.route(state).steps[0].hazards[0].needs
    face = min(6, max(1, needs - chance.randint(0, 1)))
    done = apply_or_raise(state, command, [face, 6, 6])
    surveying = (
        "Surveying in its hex adds to the roll." if mud.survey_bonus(state.field, tank) else ""
    )
    unhelped = "Only Surveying helps, and only from the vehicle's own hex." if company else ""
    plight = "on the bank" if doing == "ford" else "mired"
    return Drill(
        state,
        f"{name} is {plight}, and tries to {doing}. {company}".strip(),
        f"Does a {face} succeed?",
        (YES, NO),
        yes_or_no(not done.state.units[tank].mud),
        tuple(
            filter(
                None,
                (
                    surveying or unhelped,
                    *(entry.text for entry in done.log if " moves from " not in entry.text),
                ),
            )
        ),
        path=(bank,) if doing == "back out" else (bank, across),
        dice=((doing, face),),
        outcome=done.state,
    )


def _the_fascine(
    course: Course, chance: Random, state: State, tank: str, across: Hex
) -> Drill | None:
    board, bank = state.board, state.field.hex(tank)
    laid = chance.choice([side for side in board.sides_of(bank) if side in board.fords])
    state = state.replace(markers=(Marker(kind="fascine", hexside=laid, side=course.attacker),))
    (step,) = Move(tank, [across]).route(state).steps
    is_over_it = laid == Hexside.between(bank, across)
    return Drill(
        state,
        f"A fascine lies on {board.side_label(laid)}. {state.field.name(tank)}, which is "
        "tracked, crosses to "
        f"{board.label(across)}.",
        "Must it roll for the ford?",
        (YES, NO),
        yes_or_no(any(hazard.kind == "ford" for hazard in step.hazards)),
        (
            "A fascine waives the roll for a tracked vehicle, but not the cost."
            if is_over_it
            else "A fascine helps only on its own hexside.",
            sentence(move_words.step_text(step)),
        ),
        path=(bank, across),
    )


def _a_rescue(course: Course, chance: Random, state: State, tank: str, across: Hex) -> Drill | None:
    bank, name = state.field.hex(tank), state.field.name(tank)
    state = with_unit(
        state, tank, bank, mud=Mud(across=across, stuck=True), facing=state.units[tank].facing
    )
    state, company = _with_helper(
        course, chance, state, bank, chance.choice(("winch", "winch", "surveying"))
    )
    if chance.random() < 0.5:
        against = list(permissions.against_moving(state, tank))
        question, is_so = "May it try to get out now?", not against
        working = (
            sentence(against[0])
            if against
            else "A winch in its hex gives it one try a turn, at the usual numbers."
        )
    else:
        question, is_so = (
            "If they stay put, can it be recovered?",
            bool(mud.able_to_recover(state.field, tank)),
        )
        working = (
            "Vehicle Recovery in its hex frees it at the end of its side's next phase."
            if is_so
            else "That takes Vehicle Recovery in its own hex."
        )
        if any(state.field.card(k).has("avre") for k in state.field.near(bank)):
            ruling = state.scenario.all_rulings["avre-recovers"]
            working += f" This rests on the ruling “{ruling.title}”."
    return Drill(
        state,
        f"{name}, which is tracked, is stuck. {company}",
        question,
        (YES, NO),
        yes_or_no(is_so),
        (working,),
        path=(bank,),
    )


def _with_helper(
    course: Course, chance: Random, state: State, bank: Hex, trait: Trait
) -> tuple[State, str]:
    """In the vehicle's hex, or now and then only next to it."""
    helper = chance.choice(course.with_ability(trait))
    behind = [
        h for h in bank.neighbours() if h in state.board.north_bank and not state.board.is_half(h)
    ]
    spot = bank if chance.random() < 0.7 else chance.choice(behind)
    state = with_unit(state, helper, spot)
    owned = state.field.card(helper).played_abilities
    abilities = listed(a.name for trait in _ENGINEERING for a, _ in owned if trait in a.traits)
    return (
        state,
        f"{state.field.name(helper)}, with {abilities}, is "
        f"{'in the same hex' if spot == bank else 'in the next hex'}.",
    )
