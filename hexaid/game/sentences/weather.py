"""The sentences of the rules that cut sight short on either kind of table."""

from functools import partial

from hexaid.game.sentences.blanks import Offer, Sentences, aside, line, tool
from hexaid.game.sentences.conditions import when
from hexaid.game.sentences.names import preposition
from hexaid.game.sentences.writer import Writer
from hexaid.game.words import counted
from hexaid.rules.parts.mist import WINDS


def mist(w: Writer, _: str) -> Sentences:
    area, ways = w.area("area"), {way: f"the {way}" for way in WINDS}
    if w["when"]:
        text = "Once {}, {} covers {}.{}"
        yield line(text, when(w, "when"), w.name(), area, w.cross("when"))
    else:
        yield line("{} begins {}{}.", w.text("name"), preposition(area.text), area)
        yield Offer("It comes later", partial(w.put, "when", "turn 3+"))
    yield line("Nothing is seen through more than {} of it.", w.length("depth"))
    if w["drifts"]:
        way = w.one("towards", ways | {None: "the hour that a d12 shows"})
        still = tool("×", {"It stays where it is": partial(w.put, "drifts", 0)})
        yield line("As each turn ends, it drifts {} towards {}.{}", w.length("drifts"), way, still)
    else:
        step = 6 if w.scenario.map.scale else 1
        yield Offer("It drifts", partial(w.update, {"drifts": step, "towards": "east"}))
    yield w.maybe(
        "until", "It lifts", "turn 6+", lambda: line("It lifts once {}.", when(w, "until"))
    )


def night(w: Writer, _: str) -> Sentences:
    if w["when"]:
        yield line("Night falls once {}.{}", when(w, "when"), w.cross("when"))
    else:
        yield line("The game begins at night.")
        yield Offer("Night falls later", partial(w.put, "when", "turn 5+"))
    yield line("In the dark, nothing is seen beyond {}.", w.length("sight"))
    yield w.maybe(
        "until", "The night ends", "turn 6+", lambda: line("It ends once {}.", when(w, "until"))
    )


def smoke_rounds(w: Writer, _: str) -> Sentences:
    text = "{} have smoke rounds to lay anywhere, in any phase of their own: {} in all."
    yield line(text, w.one("side", w.names.sides), w.number("rounds"))
    text = "Each blocks sight within {} of where it falls. It lasts {}, counting that one."
    turns = w.number("turns")._replace(text=counted(w["turns"], "turn"))
    yield line(text, w.length("radius"), turns)
    yield w.maybe(
        "when",
        "Only when something is so",
        "turn 2+",
        lambda: line("They can be laid only while {}.", when(w, "when")),
    )
    yield aside("It is called “{}”.", w.text("name"))
