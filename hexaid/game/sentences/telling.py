"""The sentences of any rule, of an area, and of the game's frame."""

from collections.abc import Callable
from functools import partial
from itertools import permutations

from hexaid.board.edges import EDGES
from hexaid.game.editing.areas import spot_name, with_area
from hexaid.game.editing.rules import with_mark, with_rule
from hexaid.game.scenario import Scenario
from hexaid.game.sentences import events, hex_game, open_table, rolls, weather
from hexaid.game.sentences.blanks import Blank, Line, Offer, Sentences, aside, joined, line
from hexaid.game.sentences.conditions import when
from hexaid.game.sentences.names import Names, spaced
from hexaid.game.sentences.writer import Writer
from hexaid.game.words import listed
from hexaid.model.forces import REFEREE, Side
from hexaid.rules.parts.panels import length

TELLERS: dict[str, Callable[[Writer, str], Sentences]] = {
    "timed-roll": rolls.timed_roll,
    "table": rolls.table,
    "countdown": rolls.countdown,
    "trigger": events.trigger,
    "reminder": events.reminder,
    "tally": events.tally,
    "result": events.result,
    "tape": open_table.tape,
    "mist": weather.mist,
    "night": weather.night,
    "smoke-rounds": weather.smoke_rounds,
    "spotting": open_table.spotting,
    "snow": open_table.snow,
    "stampede": open_table.stampede,
    "activation": open_table.activation,
    "smoke": hex_game.smoke,
    "ford": hex_game.ford,
    "combat": hex_game.combat,
    "score": hex_game.score,
    "hold": hex_game.hold,
    "exit": hex_game.exit_,
}
"""By the kind of part. Each is given a writer at the part, and the part's id."""
_HIDING = {
    "no": "are in plain view",
    "markers": "start hidden under markers",
    "unseen": "are unseen until they move",
    "arrivals": "are secret until they come on",
}
_HIDING_ON_HEXES = {
    "no": "set up in plain view",
    "unseen": "set up hidden",
    "markers": "set up under blank markers",
}
FINDING = (
    "A hidden unit is revealed when it acts, when an enemy is next to it, or when an enemy sees it "
    "out of cover. A move stops as it finds one, and may then go on."
)


def rule_sentences(names: Names, name: str) -> Sentences:
    part = names.scenario.parts[name]
    w = Writer(names, part, lambda scenario, new: with_rule(scenario, name, new))
    yield from TELLERS[part.kind](w, name)
    if names.scenario.table_kind.has_unit_rules:
        return
    knowers = names.sides | {REFEREE: "the referee"}
    yield w.maybe(
        "secret-of",
        "It is a secret",
        REFEREE,
        lambda: line("This is a secret of {}.", w.one("secret-of", knowers)),
    )
    place = w.flag("pinned", "always in sight", "in its turn")
    yield w.maybe(
        "heading",
        "It is listed on the panel",
        "Special rules",
        lambda: aside("The panel lists it under “{}”, {}.", w.text("heading"), place),
    )
    if w["heading"]:
        yield w.maybe(
            "shown-when",
            "It is listed only at times",
            "turn 1+",
            lambda: aside("It is listed only while {}.", when(w, "shown-when")),
        )


def plain_text(sentences: Sentences) -> list[str]:
    """What a player needs to read of some sentences."""
    return [str(said) for said in sentences if isinstance(said, Line) and not said.is_aside]


def area_sentences(names: Names, name: str) -> Sentences:
    """Its outline is drawn on the map. These are its name and its other limits."""
    scenario, area = names.scenario, names.scenario.areas[name]
    w = Writer(names, area, lambda scenario, new: with_area(scenario, name, new))
    yield line("It is called {}.", w.text("name"))
    what = (
        "the road between its points" if area.road else "its line" if area.near[1:] else "its point"
    )
    reach = w.length("within")
    if area.edge:
        edges = {edge: edge for edge in EDGES}
        deep = w.number("deep")._replace(text=length(None, area.deep))
        yield line("It runs along the {} edge, {} deep.", w.one("edge", edges), deep)
    if area.side_with:
        yield line(
            f"It is all on the side of {what} that {{}} is on, more than {{}} from that.{{}}",
            w.hex("side-with"),
            reach,
            w.cross("side-with"),
        )
    elif area.near or area.road:
        yield line(f"It is all within {{}} of {what}.", reach)
        corner = spot_name(scenario.board, min(scenario.board.terrain))
        yield from [
            Offer("All on one side of its line", partial(w.put, "side-with", corner))
        ] * bool(area.near[1:] or area.road)
    kinds = {kind: spaced(kind) for kind in scenario.rules.terrain}
    yield w.maybe(
        "terrain",
        "Only some terrain",
        list(kinds)[-1:],
        lambda: line("Only {} counts.", w.several("terrain", kinds, "", "or")),
    )
    if scenario.board.has_banks or area.bank:
        banks = {"north": "north", "south": "south"}
        yield w.maybe(
            "bank",
            "Only one bank",
            "north",
            lambda: line("It keeps {} of the stream.", w.one("bank", banks)),
        )


def frame_sentences(names: Names) -> Sentences:
    """The turns, the order of play, and how each side starts."""
    scenario = names.scenario
    w = Writer(names, scenario.clock, lambda scenario, new: scenario.replace(clock=new))
    if by := scenario.switches.get(scenario.clock.turns_by or ""):
        yield line(
            f"The game lasts {listed(by.options, 'or')} {{}}s, as the players agree.",
            w["called"].lower(),
        )
    else:
        yield line("The game lasts {} {}s.", w.number("turns"), w["called"].lower())
    if w["hours"]:
        hours = w.at("hours")
        text = "On turn {} it is {}, and a turn is {} minutes.{}"
        yield line(
            text,
            hours.number("from-turn"),
            hours.text("at"),
            hours.number("minutes"),
            w.cross("hours"),
        )
    else:
        yield Offer("The time of day", partial(w.put, "hours", {"at": "06:00", "minutes": 10}))
    yield from _order_of_play(w)
    for side_id, side in scenario.sides.items():
        own = Writer(names, side, partial(_with_side, side_id))
        ways = _HIDING if scenario.map.scale or side.hides == "arrivals" else _HIDING_ON_HEXES
        said = line("{} {}.", names.sides[side_id], own.one("hides", ways))
        yield said._replace(is_aside=side.hides == "no")
    yield from [line(FINDING)] * scenario.hides_on_hexes
    if scenario.map.scale:
        new = Blank("a new mark…", partial(with_mark, scenario), chosen=[""])
        yield aside("Units can be marked as {}", joined([*map(spaced, scenario.marks), new]))


def _order_of_play(w: Writer) -> Sentences:
    sides, order = w.names.sides, w["set-up"]
    if w["toss"]:
        yield line("The winner of a toss says who sets up first.{}", w.cross("toss"))
    elif sides:
        orders = [own for size in (1, 2, 0) for own in permutations(sides, size)] + [tuple(order)]
        texts = {" ".join(own): ", then ".join(sides[k] for k in own) or "nobody" for own in orders}
        now = " ".join(order)
        blank = Blank(texts[now], lambda k: w.put("set-up", k.split()), "one", texts, [now])
        yield line("To set up: {}.", blank)
    has_roll = any(phase["kind"] == "initiative" for phase in w["phases"])
    otherwise = {None: "whoever wins the initiative" if has_roll else "whoever set up last"}
    if sides:
        yield line("First to play on turn 1: {}.", w.one("first", {**sides, **otherwise}))


def _with_side(side_id: str, scenario: Scenario, side: Side) -> Scenario:
    return scenario.replace(sides=scenario.sides | {side_id: side})
