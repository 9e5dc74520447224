"""The player aid: the scenario's numbers and the rulings in force, for one sheet of paper."""

from collections.abc import Iterator
from itertools import groupby, zip_longest

from hexaid.board.terrain import Barrier, Going
from hexaid.game.questions import briefed_parts, known_kinds, shown_rulings
from hexaid.game.state import View
from hexaid.game.words import listed
from hexaid.game.words.prose import Heading, Items, Paragraph, Prose, ProseTable
from hexaid.model.mechanisms import Trait
from hexaid.rules.parts.combat import Combat
from hexaid.rules.parts.ford import Ford
from hexaid.rules.parts.panels import PanelTable
from hexaid.rules.parts.score import Score, Share
from hexaid.rules.parts.smoke import Smoke
from hexaid.rules.parts.timed_roll import TimedRoll

_MOST_TRIES = 10
_ROUNDED = {"no": "", "down": ", rounded down", "half-up": ", rounded"}


def aid_sections(view: View) -> list[list[Prose]]:
    """Each is kept together."""
    scenario, sections = view.scenario, [_turn(view)]
    if smoke := scenario.part(Smoke):
        sections += [*([] if smoke.area else [_edge(smoke)]), _sight(smoke), _in_smoke(view, smoke)]
    sections += [
        _timed_rolls(view),
        *([_terrain(view)] if view.table.has_unit_rules else _panels(view)),
    ]
    if ford := scenario.part(Ford):
        sections.append(_ford(view, ford))
    if combat := scenario.part(Combat):
        sections.append(_combat(view, combat))
    if score := scenario.part(Score):
        sections.append(_score(view, score))
    return [section for section in map(list, [*sections, _rulings(view)]) if section]


def _turn(view: View) -> Iterator[Prose]:
    clock, sides = view.scenario.clock, view.scenario.sides
    phases = (f"{p.name} ({p.player} player)" if p.player else p.name for p in view.scenario.phases)
    yield Heading(f"{view.last_turn} {clock.called.lower()}s")
    facts = [
        "A toss decides who chooses the order of the set-up."
        if clock.toss
        else clock.set_up and f"Set up: {', then '.join(sides[k].name for k in clock.set_up)}.",
        clock.first and f"The {sides[clock.first].name} go first on turn 1.",
        len(clock.phases) > 1 and f"Each turn: {'; '.join(phases).lower()}.",
    ]
    yield Items([str(fact) for fact in facts if fact])


def _edge(smoke: Smoke) -> Iterator[Prose]:
    yield Heading("The smoke's southern edge")
    yield Paragraph("One die for each zig-zag file, east to west.")
    yield ProseTable([["Die", *"123456"], ["Hexes past the stream", *map(str, smoke.edge_depths)]])


def _sight(smoke: Smoke) -> Iterator[Prose]:
    limits = list(zip_longest(smoke.full.limits, smoke.thinning.limits, fillvalue="–"))
    yield Heading("Sight through smoke")
    yield Paragraph(
        "Add a die for each smoky hex on the line, both ends included. Along a hexside, take the "
        "flanks' mean, rounded up. You see on this sum or less. Dice stay until the turn ends."
    )
    rows = [
        [str(limit).replace("automatic", "always") for limit in row]
        for row in zip(*limits, strict=True)
    ]
    yield ProseTable(
        [["Range", *map(str, range(len(limits)))], ["Full", *rows[0]], ["Thinning", *rows[1]]]
    )


def _in_smoke(view: View, smoke: Smoke) -> Iterator[Prose]:
    blind = smoke.blind_fire
    yield Heading("Driving and firing blind")
    yield Items(
        [
            f"A vehicle stepping into, within or out of smoke rolls {smoke.full.move_roll}+ "
            f"({smoke.thinning.move_roll}+ when thinning), or pays {smoke.move_penalty} more. No "
            "High Gear.",
            f"Ending in smoke, it faces its last step unless it rolls {smoke.facing_roll}+.",
            f"Blind fire: at a vehicle in smoke, within {blind.range} hexes, that moved this turn. "
            f"Use the next range band's dice, at −{blind.penalty} on each.",
        ]
    )


def _timed_rolls(view: View) -> Iterator[Prose]:
    for roll in (
        part
        for part in view.scenario.parts.values()
        if isinstance(part, TimedRoll) and not part.heading and view.table.has_unit_rules
    ):
        yield Heading(roll.question)
        yield Paragraph(f"Roll a {roll.dice} as each turn begins.")
        if len(roll.track) > 2:
            stages = ", ".join(roll.track)
            yield Paragraph(f"Each success moves it on ({stages}), and the tries begin again.")
        turns = range(roll.from_turn, roll.from_turn + min(len(roll.needs), _MOST_TRIES))
        yield ProseTable([["Turn", *map(str, turns)], ["Needs", *roll.needs[:_MOST_TRIES]]])


def _panels(view: View) -> list[Iterator[Prose]]:
    by_heading: dict[str, list[str | PanelTable]] = {}
    for part in (part for part in briefed_parts(view).values() if part.heading):
        by_heading.setdefault(part.heading, []).extend(part.summary(view.setting))
    return [_panel(heading, pieces) for heading, pieces in by_heading.items() if pieces]


def _panel(heading: str, pieces: list[str | PanelTable]) -> Iterator[Prose]:
    yield Heading(heading)
    for is_text, alike in groupby(pieces, lambda piece: isinstance(piece, str)):
        own = list(alike)
        yield from (
            [Items(list(map(str, own)))]
            if is_text
            else (ProseTable(g.rows) for g in own if isinstance(g, PanelTable))
        )


def _terrain(view: View) -> Iterator[Prose]:
    """Only what the map has."""
    rules, present = view.scenario.rules, set(view.board.terrain.values())
    yield Heading("Terrain")
    rows = [
        [
            name.capitalize(),
            _going(t.soldier),
            _going(t.vehicle),
            t.cover,
            "yes" if t.blocks_sight else "no",
        ]
        for name, t in rules.terrain.items()
        if name in present
    ]
    yield ProseTable([["", "Soldier", "Vehicle", "Cover", "Blocks"], *rows])
    features = {
        "road": f"A road costs 1, and a vehicle's first road step {rules.road_bonus} less.",
        "hedge": f"A hedge takes {rules.hedge_roll}+.",
        "stream": f"A stream takes {rules.stream_roll}+, and {rules.stream_factor} times a "
        "vehicle's cost.",
    }
    features |= {name: _barrier(name, barrier) for name, barrier in rules.hexsides.items()}
    drawn = {feature for feature, sides in view.board.sides.items() if sides}
    if texts := [text for feature, text in features.items() if feature in drawn]:
        yield Paragraph(" ".join(texts))


def _barrier(name: str, barrier: Barrier) -> str:
    ways = {"soldiers": barrier.soldier, "vehicles": barrier.vehicle}
    effects = [
        f"bars {who}" if way.entry == "barred" else f"takes {who} {way.roll}+"
        for who, way in ways.items()
        if way.entry == "barred" or way.roll
    ]
    effects += ["gives cover"] * barrier.cover + ["blocks sight"] * barrier.blocks_sight
    return f"The {name} {', '.join(effects) or 'does nothing'}."


def _going(going: Going) -> str:
    if going.entry != "open":
        return going.entry.replace("-", " ")
    return f"{going.cost}, {going.roll}+" if going.roll else str(going.cost)


def _ford(view: View, ford: Ford) -> Iterator[Prose]:
    needs = {
        "Ford": view.scenario.rules.stream_roll,
        "Back out": ford.back_out,
        "Push on": ford.push_on,
    }
    yield Heading(f"Fording the {ford.name}")
    rows = [
        [name, f"{n}+", f"{max(1, n - ford.surveying)}+", "mired" if name == "Ford" else "stuck"]
        for name, n in needs.items()
    ]
    yield ProseTable([["", "Needs", "Surveyed", "Or it is"], *rows])
    barred = [view.scenario.sides[side].name for side in ford.barred_to]
    surveyors, winches = _having(view, "surveying"), _having(view, "winch")
    recoverers = _having(view, "recovery")
    facts = [
        surveyors and f"Surveyed: with {surveyors} in the vehicle's own hex.",
        "After backing out, it may not try that hexside again in that turn.",
        winches and f"A winch ({winches}) in its hex gives a stuck vehicle one try a turn.",
        recoverers and "Vehicle Recovery in its hex frees it as its side's next phase ends.",
        recoverers and _having(view, "avre") and "The AVRE recovers only when you choose to.",
        (winches or recoverers)
        and "No attack in a phase spent winching, recovering or being recovered.",
        _having(view, "fascine")
        and f"A fascine, once a game, costs {ford.fascine_cost} to lay, and waives the roll for "
        "tracked vehicles.",
        barred and f"The {listed(barred)} may not cross.",
    ]
    yield Items([str(fact) for fact in facts if fact])


def _having(view: View, trait: Trait) -> str:
    """The cards with an ability that a side can field."""
    cards = (view.scenario.cards[card] for card in known_kinds(view))
    return " or ".join(card.name for card in cards if card.has(trait))


def _combat(view: View, combat: Combat) -> Iterator[Prose]:
    rules = view.scenario.rules
    yield Heading("Firing")
    yield Items(
        [
            f"Range: {listed(f'{band} to {most}' for band, most in rules.range_bands.items())}. "
            f"Each die succeeds on {rules.attack_roll}+.",
            "Successes equal to the defence are one hit; more, two; double, three.",
            f"Cover: soldiers {combat.soldier_cover}+, vehicles {combat.vehicle_cover}+.",
            f"Disrupted or damaged: −{combat.impaired_penalty} defence, and on each die.",
        ]
    )


def _score(view: View, score: Score) -> Iterator[Prose]:
    sides = view.scenario.sides
    items = [f"An enemy destroyed: {_share(score.destroyed)}. Damaged: {_share(score.damaged)}."]
    for bank in score.banks:
        whose = f"{sides[bank.units_of].adjective or sides[bank.units_of].name} unit"
        items.append(
            f"{sides[bank.side].name}, for each {whose} on the {bank.bank} bank: {_share(bank)}."
        )
    for (side, is_shared), goals in groupby(
        score.objectives, lambda o: (o.side, o.even_if_contested)
    ):
        stakes = ", ".join(f"{goal.name} ({goal.points})" for goal in goals)
        items.append(
            f"{sides[side].name}, {'even if' if is_shared else 'if not'} contested: {stakes}."
        )
    for name, ruling in shown_rulings(view).items():
        if goals_ruled := [goal.name for goal in score.objectives if goal.ruling == name]:
            items.append(f"{listed(dict.fromkeys(goals_ruled))}, by a ruling: {ruling.text}")
    yield Heading("Victory points")
    yield Items(items)


def _share(share: Share) -> str:
    return f"{share.share} of its cost{_ROUNDED[share.round]}"


def _rulings(view: View) -> Iterator[Prose]:
    rulings = shown_rulings(view)
    if not view.rulings:
        return
    yield Heading("Rulings in force")
    yield Items(
        [
            f"{rulings[name].title}{' (changed)' * (now != rulings[name].default)}: "
            f"{rulings[name].options[now]}"
            for name, now in view.rulings.items()
        ]
    )
