"""A sight check, spelled out so that the opponent believes it."""

from collections.abc import Sequence

from hexaid.game.state import Position
from hexaid.game.words import EDGE_UNROLLED, counted, listed, odds, percent
from hexaid.geometry.hexes import Hex
from hexaid.rules.hex_game.density import Reading, Term
from hexaid.rules.hex_game.ground import Ground
from hexaid.rules.hex_game.sight import Obstacle, Sight, blind_shot
from hexaid.rules.parts.hazes import Haze
from hexaid.rules.parts.panels import length


def headline(ground: Ground, sight: Sight) -> str:
    match sight.verdict:
        case "terrain" if haze := sight.obstacles[0].haze:
            return f"Hidden by {haze.name}"
        case "terrain":
            return f"Blocked by {_terrain_name(ground, sight.obstacles[0])}"
        case "smoke":
            return "Hidden by smoke"
        case "seen":
            return "In sight"
        case "unrolled":
            return f"{percent(sight.chance)} to see"


def course(ground: Ground, sight: Sight) -> str:
    """The range, and the hexes that the line crosses."""
    board = ground.board
    if sight.range < 2:
        return "Range 1." if sight.range else "The same hex."
    steps = [
        "/".join(board.label(hex_) if hex_ in board else "off the map" for hex_ in step)
        if any(hex_ in board for hex_ in step)
        else "a gap"
        for step in sight.line.steps[1:-1]
    ]
    along = any(len(step) == 2 for step in sight.line.steps)
    return f"Range {sight.range}{', along a hexside' if along else ''}, by {', '.join(steps)}."


def reason(ground: Ground, sight: Sight) -> str:
    """Why the verdict is what it is."""
    if sight.obstacles:
        things = [_obstacle_text(ground, thing) for thing in sight.obstacles if not thing.haze]
        hazes = (_haze_text(ground, o.haze, o.hexes) for o in sight.obstacles if o.haze)
        return " ".join([*([f"The line meets {listed(things)}."] if things else []), *hazes])
    return _smoke_reason(ground, sight)


def sum_text(ground: Ground, reading: Reading) -> str:
    """The sum as a line of text, for where dice cannot be drawn."""
    terms = " + ".join(_term_text(ground, term) for term in reading.terms)
    return terms if reading.total is None else f"{terms} = {reading.total}"


def rulings_used(sight: Sight) -> list[str]:
    used = ["hexside-terrain"] if sight.flank_ruling else []
    if sight.smoke and sight.smoke.ruling and not sight.obstacles:
        used.append(sight.smoke.ruling)
    return used


def ruling_notes(view: Position, sight: Sight) -> list[str]:
    """Each ruling by its title, with what it now means if that is not the default."""
    notes = []
    for name in rulings_used(sight):
        ruling, option = view.scenario.all_rulings[name], view.rulings[name]
        changed = f" It is switched: {ruling.options[option]}" * (option != ruling.default)
        notes.append(f"This rests on the ruling “{ruling.title}”.{changed}")
    return notes


def rests_on_stand_in(ground: Ground, sight: Sight) -> bool:
    """Whether the real sheets could change the verdict, or bar blind fire, with other terrain."""
    if sight.verdict == "smoke" and not ((shot := blind_shot(ground, sight)) and shot.is_allowed):
        return False
    if sight.obstacles:
        guessed = ground.board.guessed
        is_sure = any(o.is_smoke_screen or o.haze for o in sight.obstacles)
        return not is_sure and all(guessed.intersection(o.hexes) for o in sight.obstacles)
    return not ground.board.guessed.isdisjoint(sight.between)


def warnings(ground: Ground, sight: Sight) -> list[str]:
    """Where the answer may not hold on the real table."""
    found = []
    if rests_on_stand_in(ground, sight):
        doubt = "it may not be there" if sight.obstacles else "something may block the line"
        alone = _smoke_alone(sight)
        found.append(f"Stand-in terrain: on your table {doubt}. By the smoke alone: {alone}.")
    cloud = ground.cloud
    if cloud and any(not cloud.undecided.isdisjoint(step) for step in sight.line.steps):
        found.append(EDGE_UNROLLED)
    return found


def blind_fire(ground: Ground, sight: Sight) -> str | None:
    if (shot := blind_shot(ground, sight)) is None:
        return None
    if not shot.target_in_smoke:
        return "No blind fire: the target is not itself in the smoke."
    if not shot.dice_band:
        return f"No blind fire: there is no band beyond {shot.band} range."
    lead = "Blind fire" if sight.verdict == "smoke" else "If it stays hidden, blind fire"
    return (
        f"{lead} is allowed in the assault phase, at a vehicle that moved this turn: "
        f"use the {shot.dice_band}-range dice, if the firer has any, and hit on {shot.needs}+."
    )


def _smoke_reason(ground: Ground, sight: Sight) -> str:
    reading, cloud = sight.smoke, ground.cloud
    if not (reading and cloud):
        return "Nothing is in the way."
    smoke, most = f"{cloud.stage} smoke", len(cloud.thickness.limits)
    if reading.depth > most:
        names = listed(
            "/".join(ground.board.label(hex_) for hex_ in step if hex_ in cloud.hexes)
            for step in sight.line.steps
            if not cloud.hexes.isdisjoint(step)
        )
        return (
            f"With both ends counted, {reading.depth} steps are smoky ({names}); more than {most} "
            f"block in {smoke}."
        )
    if reading.limit_range is None:
        return f"Nothing is seen through {smoke} beyond range {most - 1}."
    if reading.limit_range == sight.range:
        scope = f"range {sight.range}"
    elif ground.rulings["outside-cloud"] == "last-limit":
        scope = f"range {reading.limit_range} and beyond"
    else:
        scope = counted(reading.depth, "smoky step")
    if reading.limit is None:
        return f"Sight is automatic for {scope} in {smoke}."
    limit = f"the limit of {reading.limit} for {scope} in {smoke}"
    if reading.total is not None:
        return f"{reading.total} is {'within' if reading.chance else 'over'} {limit}."
    dice = f"the missing {'die shows' if len(reading.missing) == 1 else 'dice show'}"
    if reading.chance.denominator == 1:
        return f"Whatever {dice}, the sum is {'within' if reading.chance else 'over'} {limit}."
    return f"The sum must be within {limit}: a chance of {reading.chance}."


def _smoke_alone(sight: Sight) -> str:
    if sight.smoke_chance.denominator > 1:
        return f"{odds(sight.smoke_chance)} to see"
    return "in sight" if sight.smoke_chance else "hidden"


def _terrain_name(ground: Ground, obstacle: Obstacle) -> str:
    if obstacle.is_smoke_screen:
        return "a Smoke Screen"
    if name := obstacle.screen:
        return f"{'an' if name[0] in 'aeiou' else 'a'} {name}"
    return ground.board.terrain[obstacle.hexes[0]]


def _obstacle_text(ground: Ground, obstacle: Obstacle) -> str:
    where = "/".join(map(ground.board.label, obstacle.hexes))
    return f"{_terrain_name(ground, obstacle)} {'on' if obstacle.screen else 'in'} {where}"


def _haze_text(ground: Ground, haze: Haze, hexes: Sequence[Hex]) -> str:
    most = length(None, haze.depth)
    if haze.hexes is None:
        return f"At night nothing is seen beyond {most}."
    rule = f"nothing is seen through more than {most} of it" if haze.depth else "it blocks sight"
    return f"The line is in {haze.name} in {listed(map(ground.board.label, hexes))}, and {rule}."


def _term_text(ground: Ground, term: Term) -> str:
    dice = [
        f"{'?' if density is None else density} in {ground.board.label(hex_)}"
        for hex_, density in zip(term.hexes, term.densities, strict=True)
    ]
    if len(dice) == 1:
        return dice[0]
    mean = "?" if term.value is None else term.value
    return f"{mean} (the mean of {' and '.join(dice)}, rounded up)"
