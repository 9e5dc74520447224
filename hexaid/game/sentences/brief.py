"""The scenario sheet, or one side's briefing: forces, special rules and victory, in words."""

from collections import Counter
from collections.abc import Collection, Iterator

from hexaid.board.areas import hexes_of
from hexaid.game import questions
from hexaid.game.editing.areas import areas_named_by
from hexaid.game.sentences.counts import is_told_in_place
from hexaid.game.sentences.names import Names, spaced
from hexaid.game.sentences.telling import FINDING, frame_sentences, plain_text, rule_sentences
from hexaid.game.state import State, View
from hexaid.game.withholding import secret_sides
from hexaid.game.words import listed, sentence, stand_in
from hexaid.game.words.prose import Heading, Items, Paragraph, Prose, ProseTable
from hexaid.model.references import parts_named_by
from hexaid.rules.parts.combat import Combat
from hexaid.rules.parts.ford import Ford
from hexaid.rules.parts.panels import Patch, length
from hexaid.rules.parts.score import Score
from hexaid.rules.parts.smoke import Smoke
from hexaid.rules.parts.spotting import Spotting
from hexaid.rules.parts.timed_roll import TimedRoll
from hexaid.rules.zones import zone_hexes

_DECIDING = ("result", "score", "hold")
_MOST_IN_A_PARAGRAPH = 5
_BLANK = "…………″"


def before_play(state: State, side: str | None) -> View:
    """What a side knows before the set-up, with the options and rulings that have been chosen."""
    fresh = State.new(state.scenario, 0).replace(options=state.options, rulings=state.rulings)
    return fresh.replace(mode="set-up", units=state.scenario.muster(state.options)).view(side)


def for_whom(view: View) -> str:
    """A sentence, unless it is for everybody."""
    if side := view.scenario.sides.get(view.side or ""):
        return f"A briefing for the {side.name}."
    return "For the referee alone." if view.side and view.scenario.has_secrets else ""


def opening(view: View) -> list[Prose]:
    about = (sentence(text) for text in (view.scenario.subtitle, for_whom(view)) if text)
    return [Heading(view.scenario.title, is_title=True), *map(Paragraph, about)]


def body(view: View) -> Iterator[Prose]:
    names = Names(view, is_for_players=True)
    yield from (Heading("The game"), Items([_size(view), *plain_text(frame_sentences(names))]))
    for side in view.scenario.sides:
        yield from _forces(view, names, side)
    yield from _rules(view, names, names.known)
    if options := [o.text for k, o in view.scenario.options.items() if k in view.options]:
        yield from (Heading("Balance options in force"), Items(options))
    yield Paragraph(
        " ".join((stand_in(view), view.scenario.credit, "Made with hexaid.")).strip(), is_small=True
    )


def how_to_win(view: View) -> list[str]:
    """A paragraph for each rule that decides the game."""
    names = Names(view, is_for_players=True)
    rules = (name for name in _deciding(names) if not is_told_in_place(names, name))
    return [" ".join(plain_text(rule_sentences(names, name))) for name in rules]


def own_rules(view: View) -> list[Prose]:
    """For a player aid on hexes: the rules for which that has no table of its own."""
    names, parts = Names(view, is_for_players=True), view.scenario.parts
    tabled = (Smoke, Ford, Combat, Score)
    rest = [k for k in names.known if not isinstance(parts[k], tabled)]
    rest = [k for k in rest if parts[k].heading or not isinstance(parts[k], TimedRoll)]
    hiding: list[Prose] = [Heading("Hidden units"), Paragraph(FINDING)]
    return [*_rules(view, names, rest), *hiding * view.scenario.hides_on_hexes]


def hiding_places(view: View) -> list[Prose]:
    """A form for a side that sets up hidden to note its stands on; nothing for other viewers."""
    side = view.scenario.sides.get(view.side or "")
    if not (side and side.hides_on_table):
        return []
    setting = view.setting
    own = (k for k, unit in view.units.items() if unit.side == view.side)
    names = [setting.name(k) for k in own if not setting.is_one_of(k, setting.arrivals)]
    if view.board.scale:
        what, places = "inches", {"From the west edge": _BLANK, "From the north edge": _BLANK}
    else:
        what, places = "hex", dict.fromkeys(("Hex", "Facing"), _BLANK.removesuffix("″"))
    rows = [[str(number), name, *places.values()] for number, name in enumerate(names, start=1)]
    return [
        Heading("Hidden positions"),
        Paragraph(f"Write each stand's number on the map that follows, or note its {what} here."),
        ProseTable([["No.", "Stand", *places], *rows]),
    ]


def patches(view: View, zones_only: bool = False) -> list[Patch]:
    """The set-up zones, and the areas that the rules name."""
    scenario, names, secret = view.scenario, Names(view), secret_sides(view)
    keys = dict.fromkeys(key for k in names.known for key in areas_named_by(scenario.parts[k]))
    found = {hexes_of(scenario.areas[k], view.board): scenario.areas[k].name for k in keys}
    zones = []
    for name, side in ((k, side) for k, side in scenario.sides.items() if k not in secret):
        for zone in side.zones:
            hexes = frozenset(zone_hexes(view.board, side, zone, scenario.areas))
            who = _who(names, zone.units) if zone.units else side.name
            text = f"{who}: {found.pop(hexes)}" if hexes in found else who
            zones.append(
                Patch(
                    hexes,
                    text[:1].upper() + text[1:],
                    "good" if name == next(iter(scenario.sides)) else "bad",
                )
            )
    drawn = {figure.hexes for figure in questions.figures(view) if isinstance(figure, Patch)}
    named = [Patch(hexes, text) for hexes, text in found.items() if hexes not in drawn]
    return zones if zones_only else [*zones, *named]


def _size(view: View) -> str:
    board = view.board
    places = [board.grid.upright(board.inches(hex_.centre)) for hex_ in board.terrain]
    if not board.scale:
        places = list(map(board.grid.place, board.terrain))
    wide, deep = (
        round(max(axis) - min(axis)) + (not board.scale) for axis in zip(*places, strict=True)
    )
    width, depth = length(board.scale, wide), length(board.scale, deep)
    return f"The table is {width} from west to east, and {depth} from north to south."


def _rules(view: View, names: Names, wanted: Collection[str]) -> Iterator[Prose]:
    victory = _deciding(names)
    for heading, rules in (
        ("Special rules", [k for k in names.known if k not in victory]),
        ("Victory", victory),
    ):
        told = [k for k in rules if k in wanted and not is_told_in_place(names, k)]
        yield from [Heading(heading)] * bool(told)
        for name in told:
            part = view.scenario.parts[name]
            yield from _chart(view, part) if isinstance(part, Spotting) else _told(names, name)


def _told(names: Names, name: str) -> Iterator[Prose]:
    """A rule's text, after its name if that is not in it. A long one is a list."""
    lines, title = plain_text(rule_sentences(names, name)), names.title(name)
    lead = "" if title.lower() in "".join(lines[:1]).lower() else f"{title}. "
    if len(lines) <= _MOST_IN_A_PARAGRAPH:
        yield from [Paragraph(lead + " ".join(lines))] * bool(lines)
    else:
        yield from (Paragraph(lead or lines.pop(0)), Items(lines))


def _chart(view: View, spotting: Spotting) -> Iterator[Prose]:
    """Spotting is clearer as the table that the referee's panel has."""
    for piece in spotting.summary(view.setting):
        yield Paragraph(piece) if isinstance(piece, str) else ProseTable(piece.rows)


def _forces(view: View, names: Names, side_id: str) -> Iterator[Prose]:
    side, cards = view.scenario.sides[side_id], view.scenario.cards
    yield Heading(f"The {side.name}")
    if side_id in secret_sides(view):
        yield Paragraph("Their forces are secret.")
        return
    counts = Counter(unit.card for unit in view.units.values() if unit.side == side_id)
    placing = {word for zone in side.zones for word in zone.units}
    notes = {}
    for key in counts:
        groups = (spaced(tag) for tag in cards[key].tags if tag in placing)
        text = "; ".join(filter(None, [*groups, cards[key].notes.removesuffix(".")]))
        notes[key] = f" ({text})" * bool(text)
    yield Items(
        [f"{number} × {cards[key].name}{notes[key]}" for key, number in counts.items()]
        or ["No units"]
    )
    zones = [
        f"{_who(names, zone.units)}: {zone.name}"
        if zone.units
        else f"{'the rest ' * bool(side.zones[1:])}{zone.name}"
        for zone in side.zones
    ]
    cost = questions.points(view, side_id)
    facts = [f"They cost {cost} points." * bool(cost), f"Set-up: {'; '.join(zones)}." * bool(zones)]
    yield from [Paragraph(" ".join(facts).strip())] * any(facts)


def _who(names: Names, words: tuple[str, ...]) -> str:
    """Name some units, counting those of a kind together."""
    units, cards = names.scenario.muster(), names.scenario.cards
    absent = names.scenario.unit_sides.keys() - units.keys() - cards.keys()  # Only by an option.
    words = tuple(word for word in words if word not in absent) or words
    counts = Counter(
        cards[units[word].card].name if word in units and word not in cards else names.unit(word)
        for word in words
    )
    return listed(f"{number} × {name}" if number > 1 else name for name, number in counts.items())


def _deciding(names: Names) -> list[str]:
    """The rules that decide the game, with the counts and countdowns that they go by."""
    parts = names.scenario.parts
    counts = {k for k in names.known if parts[k].kind in ("tally", "countdown", "exit")}
    found = {k for k in names.known if parts[k].kind in _DECIDING}
    found |= {k for k in names.known if parts[k].heading.startswith("Victory")}
    while more := {named for k in found for named in parts_named_by(parts[k])} & counts - found:
        found |= more
    return sorted((k for k in names.known if k in found), key=lambda k: parts[k].kind != "result")
