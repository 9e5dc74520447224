"""A condition, and a pick of units, in words with blanks."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from hexaid.errors import InputError
from hexaid.game.scenario import Scenario
from hexaid.game.sentences.blanks import Blank, Line, Phrase, Piece, joined, phrase, tool
from hexaid.game.sentences.counts import count_in_words, is_told_in_place
from hexaid.game.sentences.names import Names, preposition, spaced
from hexaid.game.sentences.writer import Key, Writer
from hexaid.game.words import counted
from hexaid.model.references import Clause, ConditionText
from hexaid.rules.parts.countdown import Countdown
from hexaid.rules.parts.setting import Pick
from hexaid.rules.parts.table import DiceTable
from hexaid.rules.parts.tally import Tally
from hexaid.rules.parts.timed_roll import AWAITED, TimedRoll

Put = Callable[[str], Scenario]

_OUT = " out"
_STATES = {
    "trigger": ("has happened", "has not happened"),
    "countdown": ("has run out", "has not run out"),
    "table": ("has been rolled", "has not been rolled"),
}
_KINDS = {
    "timed-roll": "a roll",
    "table": "a table",
    "trigger": "an event",
    "countdown": "a countdown",
    "tally": "a count",
    "exit": "a count",
}
_COMPARISONS = {
    "{0}+": "is at least",
    "0-{0}": "is at most",
    "{0}": "is",
    "{0}-{1}": "is from",
    "not {0}": "is not",
    "not {0}-{1}": "is not from",
}


def when(writer: Writer, key: Key) -> list[Piece]:
    return condition(writer.names, writer[key] or "", partial(writer.put, key))


def condition(names: Names, text: str, put: Put) -> list[Piece]:
    """Word a condition. Each clause is a subject and its state, and the joins can be switched."""
    items = re.split(r" (and|or) ", text) if text else []

    def put_at(at: int, new: str) -> Scenario:
        if new != _OUT:
            return put(" ".join((*items[:at], new, *items[at + 1 :])))
        start = max(0, at - 1)
        return put(" ".join((*items[:start], *items[start + 2 :])))

    pieces: list[Phrase] = [] if items else ["play begins"]
    for at, item in enumerate(items):
        if at % 2:
            joins = {"and": "and", "or": "or"}
            comma = "," * (item == "or" and "and" in items)
            pieces.append(
                [f"{comma} ", Blank(item, partial(put_at, at), "one", joins, [item]), " "]
            )
        else:
            pieces.append(_clause(names, item, partial(put_at, at), can_go=len(items) > 1))
    longer = {
        f"{'And ' * bool(items)}{subject}…": partial(
            put, " and ".join(filter(None, (text, _first(names, k))))
        )
        for k, subject in _subjects(names).items()
    }
    return [*joined(pieces, ""), *tool("+", longer)]


def _subjects(names: Names) -> dict[str, str]:
    scenario = names.scenario
    parts = ((k, scenario.parts[k].kind) for k in names.known)
    is_own = bool(scenario.map.scale)  # On hexes the rulings are those of the rules.
    rulings = (
        k
        for k, ruling in scenario.switches.items()
        if k in scenario.rulings and not ruling.secret_of and (is_own or k not in _switched(names))
    )
    return {
        "turn": "the turn",
        **{k: f"“{names.title(k)}” ({_KINDS[kind]})" for k, kind in parts if kind in _KINDS},
        **names.sides,
        **{k: f"the ruling “{scenario.switches[k].title}”" for k in rulings},
    }


def _switched(names: Names) -> set[str]:
    return {name for part in names.scenario.parts.values() for name in part.SWITCHES}


def _first(names: Names, subject: str) -> str:
    """The clause that a subject begins with."""
    return next(iter(_states(names, subject)), "turn 2+" if subject == "turn" else subject)


def _clause(names: Names, written: str, put: Put, can_go: bool) -> list[Piece]:
    [[clause]] = ConditionText(written).choices
    name, scenario, subjects = clause.name, names.scenario, _subjects(names)
    if name in scenario.parts and name not in names.known:
        return ["a secret rule says so"]
    match scenario.parts.get(name) if is_told_in_place(names, name) else None:
        case Tally(counts=Pick() as counted_units):
            return [count_in_words(names, clause, counted_units)]
        case Countdown() as countdown:
            lead = f"{countdown.turns} turns running end" if countdown.turns > 1 else "a turn ends"
            if not countdown.unbroken:
                lead = f"{counted(countdown.turns, 'turn has', 'turns have')} passed"
            inner = str(Line(condition(names, countdown.when, put)))
            return [f"{lead} while {inner[:1].lower()}{inner[1:]}"]
    ruling = scenario.switches.get(name)
    text = f"“{names.title(name)}”" if name in scenario.parts else subjects.get(name, "")
    options = subjects | ({_OUT: "Take this out"} if can_go else {})
    subject = Blank(
        text or f"the ruling “{ruling.title if ruling else name}”",
        lambda k: put({_OUT: _OUT, name: written}.get(k) or _first(names, k)),
        "one",
        options,
        [name],
    )
    if name == "turn" and not clause.is_denied and clause.numbers == range(1):
        return [subject._replace(text="the sides are setting up")]
    states = _states(names, name)
    now = f"{'not ' * clause.is_denied}{name}{f' is {clause.word}' if clause.word else ''}"
    if now in states and (clause.word or (clause.numbers.start == 1 and clause.is_open_ended)):
        return phrase("{} {}", subject, Blank(states[now], put, "one", states, [now]))
    return phrase("{} {}", subject, _comparison(clause, put))


def _states(names: Names, name: str) -> dict[str, str]:
    """The clauses that can be made of a subject that is not a number, each with its words."""
    scenario, pairs = names.scenario, dict[str, tuple[str, str]]()
    part = scenario.parts.get(name)
    if name in scenario.sides:
        pairs[name] = "are acting", "are not acting"
    elif ruling := scenario.switches.get(name):
        pairs = {
            f"{name} is {k}": (f"is {spaced(k)}", f"is not {spaced(k)}") for k in ruling.options
        }
    elif isinstance(part, TimedRoll):
        end = spaced(part.track[-1])
        is_awaited = part.track == AWAITED
        pairs = {
            name: ("has come", "has not come") if is_awaited else (f"is {end}", f"is not yet {end}")
        }
        pairs |= {
            f"{name} is {k}": (f"stands at {spaced(k)}", f"does not stand at {spaced(k)}")
            for k in part.track
        }
    elif part and part.kind in _STATES:
        pairs[name] = _STATES[part.kind]
    for key, row in part.rows.items() if isinstance(part, DiceTable) else ():
        pairs[f"{name} is {key}"] = f"last gave “{row.text}”", f"did not last give “{row.text}”"
    return {
        f"{no}{k}": text
        for k, pair in pairs.items()
        for no, text in zip(("", "not "), pair, strict=True)
    }


def _comparison(clause: Clause, put: Put) -> list[Piece]:
    low, high, is_denied = clause.numbers.start, clause.numbers.stop - 1, clause.is_denied
    if is_denied and clause.is_open_ended and low:
        form, numbers = "0-{0}" if low > 1 else "{0}", [low - 1]
    elif clause.is_open_ended:
        form, numbers = ("not {0}-{1}", [0, 999]) if is_denied else ("{0}+", [low])
    elif low == high:
        form, numbers = f"{'not ' * is_denied}{{0}}", [low]
    elif low == 0:
        form, numbers = ("{0}+", [high + 1]) if is_denied else ("0-{0}", [high])
    else:
        form, numbers = f"{'not ' * is_denied}{{0}}-{{1}}", [low, high]

    def put_form(form: str, numbers: list[int] = numbers) -> Scenario:
        denial, _, span = form.format(*numbers, numbers[0] + 1).rpartition(" ")
        return put(f"{denial} {clause.name} {span}".strip())

    def put_number(at: int, text: str) -> Scenario:
        new = [whole(text, 999) if index == at else n for index, n in enumerate(numbers)]
        if new != sorted(new):
            raise InputError("the lower number comes first")
        return put_form(form, new)

    blanks = (
        Blank(str(n), partial(put_number, at), chosen=[str(n)]) for at, n in enumerate(numbers)
    )
    how = Blank(_COMPARISONS[form], put_form, "one", _COMPARISONS, [form])
    return phrase("{} {}", how, joined(blanks, " to "))


def whole(text: str, most: int) -> int:
    if not (text.strip().isdecimal() and len(text) < 9 and int(text) <= most):
        raise InputError(f"that must be a whole number from 0 to {most}")
    return int(text)


def pick(writer: Writer) -> list[Piece]:
    """Word a pick, as “Red units in the farm, if not marked shaken”."""
    marks = writer.names.marks
    limits: dict[str, tuple[str, Callable[[], Scenario]]] = {
        "inside": ("In an area", partial(writer.with_an_area, lambda k: {"inside": [k]})),
        "outside": ("Outside an area", partial(writer.with_an_area, lambda k: {"outside": [k]})),
        "marked": ("With a mark", partial(writer.put, "marked", ["destroyed"])),
        "not-marked": ("Without a mark", partial(writer.put, "not-marked", ["destroyed"])),
        "in-contact": ("In or out of contact", partial(writer.put, "in-contact", False)),
        "only": ("Only vehicles, or only soldiers", partial(writer.put, "only", "vehicles")),
    }

    def said() -> Iterator[Phrase]:
        yield writer.units("units", joiner="or")
        if writer["only"]:
            arms = {"vehicles": "vehicles only", "soldiers": "soldiers only", None: "of any kind"}
            yield phrase(" ({})", writer.one("only", arms))
        if writer["inside"]:
            places = writer.areas("inside", "or")
            yield phrase(" {}{}", preposition(places.text), places)
        if writer["outside"]:
            yield phrase(" outside {}", writer.areas("outside"))
        if writer["marked"]:
            lead = " that are {}" if writer["marked"] == ["destroyed"] else ", if marked as {}"
            yield phrase(lead, writer.several("marked", marks, "", "or"))
        if writer["not-marked"]:
            yield phrase(", unless marked as {}", writer.several("not-marked", marks, "", "or"))
        if writer["in-contact"] is not None:
            ways = {True: "in contact", False: "out of contact", None: "in contact or not"}
            yield phrase(", if {} with the enemy", writer.one("in-contact", ways))

    more = {text: act for key, (text, act) in limits.items() if writer[key] in (None, [])}
    return [*joined(said(), ""), *tool("+", more)]
