"""What the start page offers: three ways in, the scenarios, and the recent games."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from hexaid.app.application import Application
from hexaid.app.blocks import Button
from hexaid.app.desktop import Callback
from hexaid.app.practice.activities import Lesson
from hexaid.errors import InputError
from hexaid.files.corrections import corrected_sheets, forget_corrections
from hexaid.files.folders import bundled_scenarios, corrected_sheet_path
from hexaid.files.saves import SUFFIX
from hexaid.files.sources import DEFAULT_SCENARIO, open_source, own_scenarios
from hexaid.game import words
from hexaid.game.state import View

_TO_REFEREE = "st-barthelmy"
_MOST_RECENT = 6


class Way(NamedTuple):
    title: str
    icon: str
    text: str
    buttons: list[Button]


class Described(NamedTuple):
    title: str
    detail: str
    view: View | None
    """What everybody may see of it; None if it does not open."""


class Offer(NamedTuple):
    """A scenario or a game. Describing it means reading it, which can wait."""

    name: str
    describe: Callable[[], Described]
    open: Callback


def ways_in(app: Application) -> list[Way]:
    def on_hexes(then: Callback) -> Callback:
        is_there = app.session.table == "hexes" and not app.session.is_practice
        return then if is_there else partial(app.files.open, DEFAULT_SCENARIO, then)

    def tool(name: str) -> Callback:
        return on_hexes(partial(app.choose, name))

    return [
        Way(
            "At the table",
            "sight",
            "Check a line of sight, the smoke or a move beside your real game. No units needed.",
            [Button("At the table", tool("sight"), primary=True)],
        ),
        Way(
            "Play",
            "units",
            "hexaid keeps the whole game: the set-up, the phases, the dice and the score.",
            [
                Button("Standard game", app.open_standard_game),
                Button("A friend", tool("whole-game")),
                Button("The computer", tool("computer")),
                Button("By post", tool("by-post")),
                Button("Referee", partial(app.files.open, _TO_REFEREE)),
            ],
        ),
        Way(
            "Learn",
            "learn",
            "A short lesson in the smoke and the ford, and drills to practise them.",
            [
                Button("The lesson", on_hexes(partial(app.coach.begin, Lesson))),
                Button("Drills", tool("practice")),
            ],
        ),
    ]


def scenario_offers(app: Application) -> list[Offer]:
    bundled_names = sorted(bundled_scenarios(), key=lambda name: name != DEFAULT_SCENARIO)
    noted = [path for path in app.files.noted() if path.suffix != SUFFIX]
    sources = [*bundled_names, *map(str, dict.fromkeys([*own_scenarios(), *noted]))]
    return [Offer(Path(s).name, partial(_scenario, s), partial(app.files.open, s)) for s in sources]


def game_offers(app: Application) -> list[Offer]:
    """This game, if anything has been done in it, and the latest of the others."""
    session, recent = app.session, list(app.files.recent_games().items())[:_MOST_RECENT]
    offers = [Offer(t, partial(_game, p, t), partial(app.files.open, str(p))) for p, t in recent]
    if session.history.done:
        view = session.history.state.view()
        now = Described(view.scenario.title, f"Carry on: {words.turn(view).lower()}", view)
        offers.insert(0, Offer(now.title, lambda: now, lambda: None))
    return offers


def other_ways(app: Application) -> Iterator[Button]:
    yield Button("Open a file…", app.files.browse)
    yield Button("Make a new scenario", app.open_new_scenario)
    if corrected_sheets():
        yield Button("Reset my corrected sheets…", partial(_ask_to_reset, app))


def _ask_to_reset(app: Application) -> None:
    def reset() -> None:
        with app.session.telling():
            forget_corrections()
            app.session.tell("New games now start on the bundled sheets.")

    detail = "Yours are set aside as .bak files. Games keep the maps that they have."
    app.session.desktop.ask(
        "Go back to the bundled sheets for new games?", detail, {"Reset": reset}
    )


def _scenario(source: str) -> Described:
    path = Path(source)
    if not (view := _public_view(source)):
        return Described(path.name, "It does not open. Click to see why.", None)
    own = (corrected_sheet_path(p.bundled) for p in view.scenario.map.sheets if p.bundled)
    where = f"{path.parent.name}/{path.name}" if path.suffix else ""
    if not where and any(sheet.is_file() for sheet in own):
        where = "On your corrected sheets"
    return Described(view.scenario.title, where or view.scenario.subtitle, view)


def _game(path: Path, text: str) -> Described:
    view = _public_view(str(path))
    title = view.scenario.title if view else path.name
    return Described(title, words.sentence(text.removeprefix(title).lstrip(",:· "))[:-1], view)


def _public_view(source: str) -> View | None:
    try:
        return open_source(source, 0).history.state.view()
    except InputError:
        return None
