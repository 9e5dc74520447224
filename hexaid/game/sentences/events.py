"""The sentences of events, reminders, counts and the result."""

import re
from collections.abc import Iterator
from functools import partial

from hexaid.game.scenario import Scenario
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
from hexaid.rules.parts.result import DRAW
from hexaid.rules.parts.score import Score

_OWN_WORDS = " own"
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
        text = "{}, these are called up {}: {}.{}"
        yield line(text, _cause(w), wait, w.units("brings"), w.cross("brings"))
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
        "routed" if w.scenario.map.scale else "destroyed",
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
    if not (w["enter"] or w.scenario.map.scale):
        yield line("They enter at their side's own edge.")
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
            text = "{} {}: {}.{}"
            yield line(text, timing, when(row, "when"), _outcome(row), tool("×", actions))
        else:
            lead = "Otherwise" if at else "At the end"
            yield line("{}: {}.{}", lead, _outcome(row), tool("×", actions))
        if row["text"] not in ("", DRAW) and not w.scenario.map.scale:
            winners = w.names.sides | {None: "nobody"}
            yield aside("That is a win for {}.", row.one("winner", winners))
    if rows[-1]["when"] and w.scenario.part(Score):
        yield line("Otherwise the points decide.")
    last = len(rows) - (not rows[-1]["when"])
    new = {"when": "turn 2+", "text": "Somebody wins"}
    yield Offer("Another way to win", partial(w.put, "rows", [*rows[:last], new, *rows[last:]]))
    if rows[-1]["when"]:
        yield Offer("What happens otherwise", partial(w.append, "rows", {"text": DRAW}))
    yield remark(w)


def _outcome(row: Writer) -> list[Piece]:
    """A side's win or a draw, picked from a list; or else the designer's own words."""
    texts = {side: f"{name} win" for side, name in row.names.sides.items()} | {"": "a draw"}

    def put(side: str) -> Scenario:
        if side == _OWN_WORDS:
            return row.put("text", "Somebody wins")
        return row.update({"winner": side or None, "text": None if side else DRAW})

    if row["text"] not in ("", DRAW):
        return [row.text("text"), *tool("▾", {text: partial(put, k) for k, text in texts.items()})]
    now = row["winner"] or ""
    return [Blank(texts[now], put, "one", texts | {_OWN_WORDS: "Your own words…"}, [now])]
