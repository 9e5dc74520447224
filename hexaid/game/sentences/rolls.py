"""The sentences of the rules that roll dice or count turns."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from itertools import count, groupby, pairwise, product
from typing import Any

from hexaid.dice.spans import possible_totals, totals
from hexaid.errors import InputError
from hexaid.game.editing.rules import with_stage_renamed
from hexaid.game.scenario import Scenario
from hexaid.game.sentences.blanks import (
    Blank,
    Line,
    Offer,
    Piece,
    Sentences,
    aside,
    joined,
    line,
    phrase,
    tool,
)
from hexaid.game.sentences.conditions import when, whole
from hexaid.game.sentences.names import spaced
from hexaid.game.sentences.writer import Writer
from hexaid.rules.parts.timed_roll import AUTOMATIC, AWAITED

_SEEN_IN = {"either": "in cover or not", "open": "in the open", "cover": "in cover all the way"}
_ROLLED = {
    "at-will": "whenever a player asks",
    "each-turn": "once in every turn",
    "once": "once, by itself",
    "by-another": "when another table says so",
}


def timed_roll(w: Writer, name: str) -> Sentences:
    def refitted(dice: str) -> dict[str, object]:
        fits = all(need == AUTOMATIC or totals(need, dice) for need in w["needs"])
        return {} if fits else {"needs": [f"{possible_totals(dice)[-1]}+"]}

    start = phrase("From turn {}, roll {}", w.number("from-turn"), w.dice("dice", refitted))
    if w["when"]:
        yield line("{} once a turn, as soon as {}.{}", start, when(w, "when"), w.cross("when"))
    else:
        yield line("{} at the start of each turn.", start)
        yield Offer("Only when something is so", partial(w.put, "when", "turn 2+"))
    stages = [_stage(w, name, at) for at in range(len(w["track"]))]
    if tuple(w["track"]) == AWAITED:
        yield line("On {}, {} comes.", _needs(w), w.name())
    elif len(stages) == 2:
        yield line("On {}, {} goes from {} to {}.", _needs(w), w.name(), *stages)
    else:
        text = "On {}, {} goes one stage on, and the tries start again. Its stages are {}.{}"
        fewer = tool("×", {"Take the last stage out": partial(w.put, "track", w["track"][:-1])})
        yield line(text, _needs(w), w.name(), joined(stages), fewer)
    for first in [n for n in possible_totals(w["dice"])[1:] if w["needs"] == [f"{n}+"]]:
        yield Offer("It improves each turn", partial(w.put, "needs", _falling(first, 1, w["dice"])))
    yield Offer("Another number for a later try", partial(w.append, "needs", w["needs"][-1]))
    further = next(k for k in (f"stage-{n}" for n in count(3)) if k not in w["track"])
    yield Offer("One more stage", partial(w.append, "track", further))
    yield w.maybe(
        "ends-on-turn",
        "A turn on which it comes anyway",
        w.scenario.clock.turns,
        lambda: line("On turn {} it is {} anyway.", w.number("ends-on-turn"), stages[-1].text),
    )
    yield aside("The log asks “{}”", w.text("question"))


def _stage(w: Writer, name: str, at: int) -> Blank:
    def put(text: str) -> Scenario:
        return with_stage_renamed(w.scenario, name, at, text)

    return Blank(spaced(w["track"][at]), put, chosen=[spaced(w["track"][at])])


def _needs(w: Writer) -> list[Piece]:
    """A target that falls evenly is told by its step, and any others one by one."""
    needs, dice, possible = w["needs"], w["dice"], possible_totals(w["dice"])
    for first, step in product(possible[1:], range(len(possible))):
        if _falling(first, step, dice) == needs:
            return _falling_needs(w, first, step)

    def put_try(at: int, wins: set[int]) -> Scenario:
        return w.at("needs").put(at, AUTOMATIC if wins == set(possible) else span_text(wins, dice))

    tries = (totals_blank(need, dice, partial(put_try, at)) for at, need in enumerate(needs))
    fewer = {"Take the last try out": partial(w.put, "needs", needs[:-1])} if needs[1:] else {}
    return [*joined(tries, ", then "), *tool("×", fewer)]


def _falling(first: int, step: int, dice: str) -> list[str]:
    if not step:
        return [f"{first}+"]
    return [*(f"{n}+" for n in range(first, possible_totals(dice)[0], -step)), AUTOMATIC]


def _falling_needs(w: Writer, first: int, step: int) -> list[Piece]:
    dice, possible = w["dice"], possible_totals(w["dice"])

    def put_first(text: str) -> Scenario:
        return w.put("needs", _falling(int(text), step, dice))

    def put_step(text: str) -> Scenario:
        return w.put("needs", _falling(first, whole(text, len(possible) - 1), dice))

    targets = {str(n): f"{n}+" for n in possible[1:]}
    target = Blank(f"{first}+", put_first, "one", targets, [str(first)])
    if not step:
        return [target]
    return phrase(
        "{}, improving by {} a turn", target, Blank(str(step), put_step, chosen=[str(step)])
    )


def totals_blank(text: str, dice: str, put: Callable[[set[int]], Scenario]) -> Blank:
    """Some totals of some dice, to be ticked."""
    possible = possible_totals(dice)
    now = set(possible) if text == AUTOMATIC else totals(text, dice)
    shown = "any roll" if text == AUTOMATIC else text.replace("-", "–")
    options = {str(total): str(total) for total in possible}
    return Blank(shown, lambda k: put(now ^ {int(k)}), "several", options, list(map(str, now)))


def span_text(numbers: Collection[int], dice: str) -> str:
    """Write some totals as a file would, such as `2-3 or 11+`."""
    if not numbers:
        raise InputError("every row and every try needs one total at least")
    top, ordered = possible_totals(dice)[-1], enumerate(sorted(numbers))
    runs = [[n for _, n in run] for _, run in groupby(ordered, lambda pair: pair[1] - pair[0])]
    return " or ".join(
        str(run[0]) if len(run) == 1 else f"{run[0]}+" if run[-1] == top else f"{run[0]}-{run[-1]}"
        for run in runs
    )


def shared_out(rows: int, dice: str) -> list[str]:
    """The dice's totals, in so many even runs."""
    possible = possible_totals(dice)
    if rows > len(possible):
        raise InputError(f"{dice} has too few totals for {rows} rows")
    cuts = [len(possible) * row // rows for row in range(rows + 1)]
    return [span_text(possible[start:end], dice) for start, end in pairwise(cuts)]


def reallotted(spans: Iterable[str], dice: str, at: int, wanted: set[int]) -> list[str]:
    """Give one row some totals. Others lose those, and the nearest takes what it gives up."""
    rows = [
        totals(span, dice) - wanted if n != at else totals(span, dice)
        for n, span in enumerate(spans)
    ]
    freed, rows[at] = rows[at] - wanted, wanted
    others = [row for row in rows if row is not wanted and row]
    for total in freed if others else ():
        gaps = [min(abs(total - n) for n in row) for row in others]
        others[gaps.index(min(gaps))].add(total)
    return [span_text(row, dice) for row in rows]


def table(w: Writer, name: str) -> Sentences:
    def with_spans(spans: Iterable[str], rows: dict[str, Any] = w["rows"]) -> dict[str, object]:
        return {
            "rows": {k: row | {"on": on} for (k, row), on in zip(rows.items(), spans, strict=True)}
        }

    def put_row(at: int, wanted: set[int]) -> Scenario:
        spans = (row["on"] for row in w["rows"].values())
        return w.update(with_spans(reallotted(spans, w["dice"], at, wanted)))

    def add_row() -> Scenario:
        key = next(k for k in (f"result-{n}" for n in count(1)) if k not in w["rows"])
        rows = w["rows"] | {key: {"text": "something else happens"}}
        return w.update(with_spans(shared_out(len(rows), w["dice"]), rows))

    dice = w.dice("dice", lambda dice: with_spans(shared_out(len(w["rows"]), dice)))
    yield line("Roll {} for “{}” {}.", dice, w.text("name"), w.one("rolled", _ROLLED))
    yield w.maybe(
        "when",
        "Only when something is so",
        "turn 2+",
        lambda: line("Roll only while {}.", when(w, "when")),
    )
    for at, (key, row) in enumerate(w.each("rows")):
        on = totals_blank(row["on"], w["dice"], partial(put_row, at))
        yield line(
            "On {}: {}{}.{}",
            on,
            row.text("text"),
            list(_sequels(row, name)),
            w.at("rows").cross(key),
        )
    yield Offer("Another row", add_row)
    if w.names.sides and w["rolled"] == "at-will":
        yield w.maybe(
            "asked-for",
            "Ask for it when a move is seen",
            {"moves-of": next(iter(w.names.sides))},
            lambda: line(
                "Roll it when {} move in an enemy's sight, {}.",
                w.at("asked-for").one("moves-of", w.names.sides),
                w.at("asked-for").one("seen-in", _SEEN_IN),
            ),
        )
    yield w.maybe(
        "repeats-when",
        "Several rolls at once",
        "turn 1+",
        lambda: line(
            "While {}, several can be rolled at once, until one gives the first row.",
            when(w, "repeats-when"),
        ),
    )


def _sequels(row: Writer, name: str) -> Iterator[Piece]:
    """What follows from a row: targets to be named, and another table."""
    parts, names, more = row.scenario.parts, row.names, dict[str, Callable[[], Scenario]]()
    after = list(parts)[list(parts).index(name) + 1 :]
    later = {k: f"“{names.title(k)}”" for k in after if parts[k].kind == "table"}
    if row["targets"]:
        named = row.at("targets")
        yield from phrase(
            "; {} name {} targets, and the die picks one{}",
            named.one("named-by", names.sides), named.number("most"), row.cross("targets"),
        )  # fmt: skip
    elif names.sides:
        more["A side names targets"] = partial(
            row.put, "targets", {"named-by": next(iter(names.sides))}
        )
    if row["then"]:
        yield from phrase("; then roll for {}{}", row.one("then", later), row.cross("then"))
    elif later:
        more["Another table follows"] = partial(row.put, "then", next(iter(later)))
    yield from tool("+", more)


def countdown(w: Writer, _: str) -> Sentences:
    length = (
        phrase("{} turns{}", w.dice("dice"), w.cross("dice"))
        if w["dice"]
        else phrase("{} turns", w.number("turns"))
    )
    how = w.flag("unbroken", "running", "in all")
    yield line("“{}” runs out after {} {}.", w.text("name"), length, how)
    yield from (
        () if w["dice"] else [Offer("Dice for the number of turns", partial(w.put, "dice", "d6"))]
    )
    text = "A turn counts if, as it ends, {}." if w["unbroken"] else "A turn counts as soon as {}."
    yield w.maybe("when", "Only some turns count", "turn 2+", lambda: line(text, when(w, "when")))
    yield remark(w)


def remark(w: Writer) -> Line | Offer:
    return w.maybe(
        "text", "A remark of your own", "Type it here.", lambda: line("{}.", w.text("text"))
    )
