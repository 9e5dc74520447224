"""The sentences of events, reminders, counts and the result."""

import re
from collections.abc import Iterator
from functools import partial

from hexaid.game.sentences.blanks import (
    Blank,
    Line,
    Offer,
    Piece,
    Sentences,
    aside,
    line,
    phrase,
    tool,
)
from hexaid.game.sentences.conditions import condition, pick, when, whole
from hexaid.game.sentences.rolls import remark
from hexaid.game.sentences.writer import Writer

_WAITS = {
    "now": "at once",
    "phase": "as the next phase begins",
    "turn": "as the next turn begins",
    "turn-end": "as the turn ends",
}


def trigger(w: Writer, _: str) -> Sentences:
    sides = w.scenario.sides.items()
    waits = _WAITS | {k: f"in the next {side.adjective or side.name} phase" for k, side in sides}
    wait = w.one("waits-for", waits).unsaid(w["waits-for"] == "now")
    if w["brings"]:
        yield line("{}, {} come on {}.{}", _cause(w), w.units("brings"), wait, w.cross("brings"))
        yield aside("It is called “{}”.", w.text("name"))
    else:
        yield line("{}, “{}” happens {}.", _cause(w), w.text("name"), wait)
        yield Offer("Units come on", partial(w.put, "brings", list(w.names.units)[-1:]))
    if w["when"] is None:
        yield Offer("It happens by itself", partial(w.put, "when", "turn 2+"))
    yield from _entrances(w) if w["brings"] else ()
    yield w.maybe(
        "marks",
        "Units are marked",
        "routed",
        lambda: line("Then mark {} as {}.", pick(w.at("whom")), w.mark("marks")),
    )
    yield w.maybe(
        "skips-to",
        "The game skips to a turn",
        w.scenario.clock.turns,
        lambda: line("Then the game skips to turn {}.", w.number("skips-to")),
    )
    yield w.maybe(
        "text",
        "A remark of your own",
        "Type it here.",
        lambda: line("{}: {}.", w["name"], w.text("text")),
    )
    yield w.maybe(
        "says",
        "An announcement",
        "It has happened.",
        lambda: aside("The log announces “{}.”", w.text("says")),
    )
    yield w.maybe(
        "button",
        "A button for it",
        "It happens",
        lambda: aside("Its button says “{}”.", w.text("button")),
    )


def _cause(w: Writer) -> list[Piece]:
    if w["when"] is None:
        return ["When a player says so"]
    otherwise = [*w.cross("when"), ", or when a player says so"] if w["button"] else []
    if not (found := re.fullmatch(r"turn ([0-9]+)\+", w["when"])):
        return phrase("When {}{}", when(w, "when"), otherwise)
    turn = Blank(found[1], lambda n: w.put("when", f"turn {whole(n, 999)}+"), chosen=[found[1]])
    subject, *_, longer = when(w, "when")
    assert isinstance(subject, Blank)
    return phrase("On {} {}{}{}", subject._replace(text="turn"), turn, longer, otherwise)


def _entrances(w: Writer) -> Iterator[Line | Offer]:
    for at, way in w.each("enter"):
        more = (
            {}
            if way["when"]
            else {"Only when something is so": partial(way.put, "when", "turn 2+")}
        )
        only = way.clause("when", partial(_if, way))
        who = way.units("units", "they")
        yield line(
            "{} may enter at {}{}{}.{}",
            who,
            way.area("area"),
            only,
            tool("+", more),
            w.at("enter").cross(at),
        )
    yield Offer(
        "A place where they enter",
        partial(w.with_an_area, lambda k: {"enter": [*w["enter"], {"area": k}]}),
    )


def _if(w: Writer) -> list[Piece]:
    return phrase(", if {}{}", when(w, "when"), w.cross("when"))


def reminder(w: Writer, _: str) -> Sentences:
    yield line("{}: {}.", w.text("name"), w.text("text"))
    yield w.maybe(
        "when",
        "Only when something is so",
        "turn 1-3",
        lambda: Line(phrase("This holds while {}.", when(w, "when")), w["when"] == "turn 1+"),
    )
    if w["stops"] is None:
        yield Offer(
            "Some units may not move", partial(w.put, "stops", {"units": list(w.names.sides)[:1]})
        )
    else:
        yield line("These may not move: {}.{}", pick(w.at("stops")), w.cross("stops"))
    shows = partial(w.with_an_area, lambda k: {"shows": [k]})
    yield w.maybe(
        "shows", "Areas are shown", shows, lambda: line("The map shows {}.", w.areas("shows"))
    )
    yield aside("It is shown {}.", w.flag("urgent", "so as to stand out", "quietly"))


def tally(w: Writer, _: str) -> Sentences:
    if w["counts"] is None:
        yield line("“{}” is how many of these are so:", w.text("name"))
        yield Offer("It counts units", partial(w.put, "counts", {}))
    else:
        also = "; and one for each of these that is so:" if w["of"] else "."
        yield line(f"“{{}}” is the number of {{}}{also}", w.text("name"), pick(w.at("counts")))
        drawn = w.flag("drawn", "shown", "not shown")
        yield from [aside("Its areas are {} on the map.", drawn)] if w["counts"]["inside"] else ()
    for text in w["of"]:
        test = condition(w.names, text, partial(w.rekey, "of", text))
        yield line("{}, that is, {}.{}", w.at("of").text(text), test, w.at("of").cross(text))
    yield Offer(
        "It counts a condition", partial(w.put, "of", w["of"] | {"turn 2+": "something is so"})
    )


def result(w: Writer, _: str) -> Sentences:
    rows = w["rows"]
    if sum(bool(row["when"]) for row in rows) > 1:
        yield line("The first of these that is so decides.")
    for at, row in w.each("rows"):
        actions = {"Take this out": partial(w.at("rows").put, at, None)} if rows[1:] else {}
        if at:
            swapped = [*rows[: at - 1], rows[at], rows[at - 1], *rows[at + 1 :]]
            actions["Put it before the one above"] = partial(w.put, "rows", swapped)
        if row["when"]:
            timing = row.flag("at-once", "As soon as", "If, at the end,")
            yield line(
                "{} {}: {}.{}", timing, when(row, "when"), row.text("text"), tool("×", actions)
            )
        else:
            yield line(
                f"{'Otherwise' if at else 'At the end'}: {{}}.{{}}",
                row.text("text"),
                tool("×", actions),
            )
    last = len(rows) - (not rows[-1]["when"])
    new = {"when": "turn 2+", "text": "Somebody wins"}
    yield Offer("Another way to win", partial(w.put, "rows", [*rows[:last], new, *rows[last:]]))
    if rows[-1]["when"]:
        yield Offer("What happens otherwise", partial(w.append, "rows", {"text": "A draw"}))
    yield remark(w)
