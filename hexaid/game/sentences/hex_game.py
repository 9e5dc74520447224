"""The sentences of the rules that only a game on hexes has."""

from functools import partial

from hexaid.game.editing.areas import middle
from hexaid.game.sentences.blanks import (
    Blank,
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
from hexaid.game.sentences.writer import Writer
from hexaid.rules.parts.countdown import Countdown
from hexaid.rules.parts.trigger import Trigger

_SHARES = {
    "0": "none",
    "1/4": "a quarter",
    "1/3": "a third",
    "1/2": "half",
    "2/3": "two thirds",
    "1": "all",
    "2": "twice",
}
_ROUNDED = {"no": "not rounded", "down": "rounded down", "half-up": "rounded, halves up"}
_BANKS = {"north": "north", "south": "south"}


def smoke(w: Writer, _: str) -> Sentences:
    if w["area"]:
        yield line("Smoke covers {}, with a density die in each hex.", w.area("area"))
    else:
        text = (
            "Smoke covers all north of the stream. In each file it goes on south as far as a d6 "
            "says: {} hexes."
        )
        yield line(text, joined(w.at("edge-depths").number(face) for face in range(6)))
    for stage in ("full", "thinning"):
        text = "While it is {}, a line's density dice may add up to {}, from range 0 up."
        yield line(text, stage, _limits(w.at(stage)))
        yield line("A vehicle's step in it then needs {}.", w.at(stage).roll("move-roll"))
    text = "A failed step costs {} more. Turning in smoke needs {}."
    yield line(text, w.number("move-penalty"), w.roll("facing-roll"))
    blind = w.at("blind-fire")
    text = "Blind fire, at a vehicle that has moved in it, reaches {} hexes at {} less on each die."
    yield line(text, blind.number("range"), blind.number("penalty"))
    yield aside("It thins as “{}” says.", w.names.title(w["thins-with"]))


def _limits(w: Writer) -> list[Piece]:
    limits = w["limits"]
    sums = {"automatic": "any sum"} | {str(n): str(n) for n in range(1, 6 * len(limits) + 1)}
    actions = {"One more range": partial(w.append, "limits", limits[-1])}
    actions |= {"One fewer": partial(w.put, "limits", limits[:-1])} if limits[1:] else {}
    return [*joined(w.at("limits").one(at, sums) for at in range(len(limits))), *tool("+", actions)]


def ford(w: Writer, _: str) -> Sentences:
    text = (
        "A vehicle that fails to ford the {} is mired. It backs out on {} or pushes on with {}, "
        "and is stuck if that fails."
    )
    yield line(text, w.text("name"), w.roll("back-out"), w.roll("push-on"))
    text = "Surveying adds {} to these rolls. Laying a fascine costs {}."
    yield line(text, w.number("surveying"), w.number("fascine-cost"))
    yield w.maybe(
        "barred-to",
        "A side may not cross",
        list(w.names.sides)[:1],
        lambda: line(
            "{} may not cross, even by a bridge.", w.several("barred-to", w.names.sides, "")
        ),
    )


def combat(w: Writer, _: str) -> Sentences:
    yield line(
        "A cover roll needs {} for soldiers, and {} for vehicles.",
        w.roll("soldier-cover"),
        w.roll("vehicle-cover"),
    )
    yield line(
        "A disrupted or damaged unit takes {} off its defence and off each die.",
        w.number("impaired-penalty"),
    )
    text = "Improved Accuracy takes medium range to {} hexes, and a spotter sees {}."
    yield aside(text, w.number("improved-medium-range"), w.number("spotter-range"))
    text = (
        "A salvo has {} dice at soldiers and {} at vehicles. A flamethrower destroys with {} sixes."
    )
    yield aside(
        text, w.number("salvo-at-soldiers"), w.number("salvo-at-vehicles"), w.number("flame-sixes")
    )
    yield aside("A demolition needs {}.", w.roll("demolition-roll"))


def score(w: Writer, _: str) -> Sentences:
    sides = w.names.sides
    yield line("A destroyed enemy scores {}.", _share(w.at("destroyed")))
    yield line("A damaged enemy scores {}.", _share(w.at("damaged")))
    for at, bank in w.each("banks"):
        whose = bank.one("units-of", {k: w.names.unit(k).removesuffix("s") for k in sides})
        text = "For each {} that ends {} of the stream, {} score {}.{}"
        yield line(
            text,
            whose,
            bank.one("bank", _BANKS),
            bank.one("side", sides),
            _share(bank),
            w.at("banks").cross(at),
        )
    for at, goal in w.each("objectives"):
        held = goal.flag("even-if-contested", "even if it is contested", "unless it is contested")
        text = "{} score {} for {} at {}, {}.{}"
        yield line(
            text,
            goal.one("side", sides),
            goal.number("points"),
            goal.text("name"),
            goal.hex("hex"),
            held,
            w.at("objectives").cross(at),
        )
    for side in list(sides)[:1]:
        board = w.scenario.board
        goal_data = {
            "name": "the objective",
            "hex": board.lasting_name(middle(board)),
            "side": side,
            "points": 10,
        }
        yield Offer("An objective", partial(w.append, "objectives", goal_data))
        bank_data = {"side": side, "units-of": side, "bank": "south", "share": "1/2"}
        yield from [
            Offer("Points for a bank", partial(w.append, "banks", bank_data))
        ] * board.has_banks


def _share(w: Writer) -> list[Piece]:
    share: Blank = w.one("share", {w["share"]: w["share"]} | _SHARES)
    rounding = (
        phrase(", {}", w.one("round", _ROUNDED).unsaid(w["round"] == "no"))
        if "/" in w["share"]
        else ""
    )
    return phrase(f"{{}}{' of' * (w['share'] != '2')} its cost{{}}", share, rounding)


def exit_(w: Writer, _: str) -> Sentences:
    text = "{} may leave the table from {}, as one more step of a move."
    yield line(text, w.units("units"), w.area("area"))
    is_for_good = isinstance(w.scenario.parts.get(w["when"]), Countdown | Trigger)
    whom = w.one("only", {None: "all", "vehicles": "the vehicles", "soldiers": "the soldiers"})
    yield line("“{}” counts {} that do.", w.text("name"), whom)
    yield w.maybe(
        "when",
        "Only when something is so",
        "turn 3+",
        lambda: line(
            f"The way {'opens once' if is_for_good else 'is open only while'} {{}}.",
            when(w, "when"),
        ),
    )


def hold(w: Writer, _: str) -> Sentences:
    text = "From the end of turn {}, a side wins if it alone is in or next to {}."
    yield line(text, str(w.scenario.clock.turns), w.hex("hex"))
    text = "From turn {}, if neither is, the dearer survivors win. After turn {} it is a draw."
    yield line(text, w.number("points-from"), w.number("draw-after"))
    yield line(
        "A side with no units left loses. Half hexes are {} play.",
        w.flag("half-hexes", "in", "out of"),
    )
