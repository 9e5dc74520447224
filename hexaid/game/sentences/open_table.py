"""The sentences of the rules that only an open table has."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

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
from hexaid.game.sentences.conditions import when
from hexaid.game.sentences.names import preposition
from hexaid.game.sentences.rolls import reallotted, shared_out, totals_blank
from hexaid.game.sentences.writer import Key, Writer
from hexaid.game.words import listed
from hexaid.rules.parts.timed_roll import TimedRoll

_LINES = ("hedge", "wall", "stream")
_OF_LINES = {"blocks": "blocks sight", "barred": "is crossed only at a bridge"}
_OF_GROUND = {
    "blocks": "blocks sight",
    "high": "is high ground",
    "sunken": "is sunken",
    "barred": "has banks that cannot be crossed",
    "enclosed": "is a yard that high ground sees into",
    "easy": "is as quick as a road",
}
_THEN = {"ready": "is ready", "again": "throws again", "stays": "stays so for good"}


def numbers(w: Writer, key: Key, form: str = "{:g}", joiner: str = ", ") -> list[Piece]:
    """A list of numbers, which can grow and shrink at its end."""
    items = w[key]
    actions = {
        "One more": partial(w.append, key, items[-1] + (items[-1] - items[-2] if items[1:] else 0))
    }
    actions |= {"One fewer": partial(w.put, key, items[:-1])} if items[1:] else {}
    return [
        *joined((w.at(key).number(at, form) for at in range(len(items))), joiner),
        *tool("+", actions),
    ]


def tape(w: Writer, _: str) -> Sentences:
    yield w.maybe(
        "most-sight",
        "A limit on sight",
        12,
        lambda: line("Nothing is seen beyond {}.", w.inches("most-sight")),
    )
    cost = line("An inch off the road costs {}.", w.number("cross-country"))
    yield cost._replace(is_aside=w["cross-country"] == 1)
    yield w.maybe(
        "hedged-roads",
        "Every road is hedged",
        True,
        lambda: line("Every road is hedged on both sides."),
    )
    terrains, board = list(w.scenario.rules.terrain)[1:], w.scenario.board
    present = {*board.terrain.values(), *(kind for kind, sides in board.sides.items() if sides)}
    present |= {"hedge"} if w["hedged-roads"] else set()
    for group, kinds, traits in (("features", _LINES, _OF_LINES), ("ground", terrains, _OF_GROUND)):
        for kind, effect in w.each(group):
            said = _effect(effect, traits, w["slow-move"])
            called, what = effect.text("name", kind), f" ({kind})" * bool(effect["name"])
            told = line("{}{} {}.{}", called, what, said, w.at(group).cross(kind))
            yield told._replace(is_aside=kind not in present)
        for kind in (kind for kind in kinds if kind not in w[group]):
            yield Offer(f"What {kind} does", partial(w.at(group).put, kind, {"blocks": True}))
    yield aside("Your rules call half a move a {}.", w.text("slow-move"))


def _effect(w: Writer, traits: dict[str, str], slow_move: str) -> list[Piece]:
    held = [key for key in traits if w[key]]
    text = listed(traits[key] for key in held) if held else "does not block sight"
    pieces: list[Piece] = [Blank(text, lambda k: w.put(k, not w[k]), "several", traits, held)]
    more: dict[str, Callable[[], Scenario]] = {}
    if w["cover"]:
        pieces += phrase("; it gives {}", w.text("cover"))
    else:
        more["It gives cover"] = partial(w.put, "cover", "cover")
    if w["moves"]:
        pieces += phrase(
            "; it takes {} {} to cross", w.number("moves"), slow_move + "s" * (w["moves"] > 1)
        )
    else:
        more["It is slow to cross"] = partial(w.put, "moves", 1)
    return [*pieces, *tool("+", more)]


def spotting(w: Writer, _: str) -> Sentences:
    parts = w.scenario.parts.items()
    levels = (k for k, p in parts if isinstance(p, TimedRoll) and all(map(str.isdecimal, p.track)))
    weather = w.one("weather", {k: f"“{w.names.title(k)}”" for k in levels})
    yield line(
        "The bands are {}. Each level of {} moves a distance one band down.",
        numbers(w, "ladder", "{:g}″"),
        weather,
    )
    bands = {inches: f"{inches}″" for inches in w["ladder"]}
    for name, case in w.each("cases"):
        called = Blank(name, partial(w.rekey, "cases", name), chosen=[name])
        cover, inches = case.flag("in-cover", "in cover", "in the open"), case.one("inches", bands)
        yield line(
            "{} ({} {}): spotted at {}.{}",
            called,
            case.units("units"),
            cover,
            inches,
            w.at("cases").cross(name),
        )
    yield Offer(
        "Another case", partial(w.at("cases").put, "another case", {"inches": w["ladder"][0]})
    )
    text = "A target that fires is spotted {} further up, and suspected {} more, less the level."
    yield line(text, w.number("firing"), w.number("suspicion"))
    for name, modifier in w.each("modifiers"):
        called = Blank(name, partial(w.rekey, "modifiers", name), chosen=[name])
        figures = modifier.number("base", "{:+}"), modifier.number("each-level", "{:+}")
        yield line(
            "The modifier {} is {}, and {} a level.{}",
            called,
            *figures,
            w.at("modifiers").cross(name),
        )
    yield Offer("A modifier", partial(w.at("modifiers").put, "to fire", {"each-level": -1}))


def snow(w: Writer, _: str) -> Sentences:
    terrains = {name: name for name in w.scenario.rules.terrain}
    never = w.several("never-in", terrains, "nothing", "or")
    yield line("{} may lie in {}. It is never in {}.", w.text("name"), w.areas("areas"), never)
    yield line(
        "It does on a d6 of {} or less, unless the referee has plotted it.", w.number("deep-up-to")
    )
    text = "A stand that enters it is stopped and marked as {} until it rallies, at {}."
    yield line(text, w.mark("mark"), w.number("rally-bonus", "{:+}"))


def stampede(w: Writer, _: str) -> Sentences:
    text = (
        "{} break from a unit that is marked as {}, towards 2d6 o'clock. "
        "They run {} as each turn ends, {} wide."
    )
    yield line(text, w.text("name"), w.mark("begins-with"), w.inches("inches"), w.inches("width"))
    text = "On {}, a unit in their way is {} if it was {}, and otherwise {}."
    yield line(
        text, w.roll("needs"), w.mark("if-unformed"), w.mark("unformed"), w.mark("if-formed")
    )


def activation(w: Writer, _: str) -> Sentences:
    text = "{}: once a turn, as soon as {}, each sleeping unit rolls a d6. It wakes on {}."
    yield line(text, w.text("name"), when(w, "when"), numbers(w, "needs", "{:g}+", ", then "))
    for key, place in w.each("places"):
        area, adds = place.area("area"), place.number("adds", "{:+}")
        yield line(
            "One that began {}{} has {}.{}",
            preposition(area.text),
            area,
            adds,
            w.at("places").cross(key),
        )
    places = w["places"]
    yield Offer(
        "An area that wakes sooner",
        partial(w.with_an_area, lambda k: {"places": places | {k: {"area": k, "adds": 1}}}),
    )
    yield w.maybe(
        "groups",
        "Groups that wake as one",
        list(w.names.units)[-1:],
        lambda: line(
            "But each of these groups makes one roll for all its units: {}.", w.units("groups")
        ),
    )
    text = "It is marked as {} until it is ready. If it is attacked asleep, it {}."
    yield line(text, w.mark("unready"), w.text("asleep"))
    yield line(
        "It stops rolling if it is marked as {}.",
        w.several("out-when", w.names.marks, "destroyed", "or"),
    )

    def refitted(dice: str) -> dict[str, object]:
        tables = w["tables"].items()
        return {"tables": {k: _respanned(rows, shared_out(len(rows), dice)) for k, rows in tables}}

    yield line("A unit that wakes throws {} on its table.", w.dice("dice", refitted))
    for word in w["bonus"]:
        text = "{} add {} to their first throw.{}"
        yield line(
            text, _word(w, "bonus", word), w.at("bonus").number(word), w.at("bonus").cross(word)
        )
    for word in w["tables"]:
        yield line("The table for {}:{}", _word(w, "tables", word), w.at("tables").cross(word))
        yield from _reactions(w.at("tables"), word, w["dice"])
    for word in [word for word in w.names.units if word not in w["bonus"]][-1:]:
        yield Offer("A bonus on the table", partial(w.at("bonus").put, word, 1))
    for word in [word for word in w.names.units if word not in w["tables"]][-1:]:
        first = {shared_out(1, w["dice"])[0]: {"text": "it is ready"}}
        yield Offer(
            "A table for other units",
            partial(w.at("tables").put, word, next(iter(w["tables"].values()), first)),
        )


def _word(w: Writer, key: str, word: str) -> Blank:
    return Blank(w.names.unit(word), partial(w.rekey, key, word), "one", w.names.units, [word])


def _respanned(rows: dict[str, Any], spans: list[str]) -> dict[str, Any]:
    return dict(zip(spans, rows.values(), strict=True))


def _reaction(w: Writer) -> Iterator[Piece]:
    """What a row does to a unit."""
    more = {"It does something else in a later turn": partial(w.append, "attacked", "defends")}
    yield "It "
    if w["marks"]:
        yield from phrase("is marked as {}, and ", w.several("marks", w.names.marks, ""))
    else:
        more["It is marked"] = partial(w.put, "marks", ["shaken"])
    if w["then"] != "stays" and w["waits"]:
        yield from phrase("waits {} {}, then ", w.number("waits"), "turn" + "s" * (w["waits"] != 1))
    elif w["then"] != "stays":
        yield "waits for the next turn, then "
        more["It waits longer"] = partial(w.put, "waits", 2)
    attacked = (w.at("attacked").text(at) for at in range(len(w["attacked"])))
    yield from phrase("{}. If attacked: {}", w.one("then", _THEN), joined(attacked, ", then "))
    yield from tool("+", more)


def _reactions(tables: Writer, word: str, dice: str) -> Iterator[Line | Offer]:
    rows = tables[word]

    def put_row(at: int, wanted: set[int]) -> Scenario:
        return tables.put(word, _respanned(rows, reallotted(rows, dice, at, wanted)))

    def shared(rows: dict[str, Any]) -> Scenario:
        return tables.put(word, _respanned(rows, shared_out(len(rows), dice)))

    for at, (span, row) in enumerate(tables.each(word)):
        rest = {k: other for k, other in rows.items() if k != span}
        cross = tool(
            "×",
            {"Take this out, and share the totals afresh": partial(shared, rest)} if rest else {},
        )
        on = totals_blank(span, dice, partial(put_row, at))
        yield line("On {}: {}. {}.{}", on, row.text("text"), list(_reaction(row)), cross)
    more = rows | {"": {"text": "something else happens"}}
    yield Offer(f"Another row for {tables.names.unit(word)}", partial(shared, more))
