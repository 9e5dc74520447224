"""`hexaid playtest`: the plan that its arguments describe, the run, and the files written."""

import json
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from tqdm import tqdm

from hexaid.cli.console import FAILED, INTERRUPTED
from hexaid.cli.position import apply_options, pairs
from hexaid.cli.posting import start_drawing
from hexaid.errors import InputError
from hexaid.files import playtests, saves
from hexaid.files.disk import is_folder
from hexaid.files.folders import bundled_scenarios
from hexaid.files.markup import FORUM_MARKUPS
from hexaid.files.sources import open_source
from hexaid.game import words
from hexaid.game.history import History
from hexaid.game.questions import changed_rulings
from hexaid.game.state import State
from hexaid.playtest import variants, wording
from hexaid.playtest.plan import MOST_GAMES, Plan, Variant, require_playable
from hexaid.playtest.records import Record
from hexaid.playtest.replays import replay
from hexaid.playtest.report import Report
from hexaid.playtest.run import Run
from hexaid.playtest.search import BalanceSearch
from hexaid.playtest.workers import Failure, Task

_DEFAULT_GAMES = 100
_EVERY = {"all-options": variants.each_option, "all-rulings": variants.each_ruling}

_PICTURES = (".png", ".jpg", ".jpeg", ".svg", ".pdf")

Writer = Callable[[Report], object]


def run(arguments: Namespace) -> int:
    return (_playtest if arguments.replay is None else _replay)(planned(arguments), arguments)


def planned(arguments: Namespace) -> Plan:
    history = _opened(arguments.source, arguments)
    if arguments.scenario and not history.is_posted:
        raise InputError("--scenario is for a position code; to compare a scenario, use --versus")
    start = _with_options(history.state, arguments)
    others = [variant for text in arguments.versus for variant in _versus(start, text, arguments)]
    return Plan(
        (variants.base(start), *variants.distinct(others)),
        dict(pairs("--player", "SIDE=PLAYER", arguments.player)),
        _DEFAULT_GAMES if arguments.games is None else arguments.games,
        arguments.seed or 0,
    )


def _opened(source: str, arguments: Namespace) -> History:
    history, notice, *_ = open_source(source, 0, arguments.scenario)
    if notice:
        print(f"hexaid: {notice}", file=sys.stderr)
    require_playable(history.state)
    return history


def _with_options(state: State, arguments: Namespace) -> State:
    """Apply the position options, leaving an unrolled edge for each game to roll."""
    apply_options(history := History(state), arguments)
    if state.mode == "play" and history.state.options != state.options:
        raise InputError(f"--option: {variants.BEGUN}")
    cloud = history.state.ground.cloud
    for name, _ in pairs("--density", "HEX=N", arguments.density):
        if cloud and state.scenario.find(name) in cloud.undecided:
            raise InputError(f"--density: {name} is smoky only with some edges, so give --edge")
    return history.state


def _versus(start: State, text: str, arguments: Namespace) -> list[Variant]:
    changes = ["".join(change.split()) for change in text.lower().split(",")]
    try:
        if changes[0] not in start.scenario.options:
            if text.lower() in _EVERY:
                if not (found := _EVERY[text.lower()](start)):
                    raise InputError("there are none to try")
                return found
            if _is_source(text):
                return [_other_source(start, text, arguments)]
        return [variants.changed(start, changes)]
    except InputError as error:
        raise InputError(f"--versus {text}: {error}") from None


def _is_source(text: str) -> bool:
    return text.lower() in bundled_scenarios() or bool(set(text) & set("./\\"))


def _other_source(start: State, source: str, arguments: Namespace) -> Variant:
    """A variant from another source. A scenario takes the base's position; a save has its own."""
    other = _opened(source, arguments).state
    if other.options or changed_rulings(other) or variants.has_position(other):
        state = _with_options(other, arguments)
    else:
        state = variants.on_scenario(start, other.scenario, "it").start
    # A report is for posting, so it has no more of a path than tells the files apart.
    name = Path(source).name
    is_shared = [Path(text).name for text in {*arguments.versus}].count(name) > 1
    return Variant(source, "/".join(Path(source).parts[-2:]) if is_shared else name, state)


def _playtest(plan: Plan, arguments: Namespace) -> int:
    if arguments.json and playtests.DRAW in plan.sides:
        raise InputError(f"--json counts draws under '{playtests.DRAW}', so no side can be that")
    if arguments.search and arguments.versus:
        raise InputError("--search picks its own variant, so it takes no --versus")
    run = (BalanceSearch if arguments.search else Run)(plan, arguments.jobs)
    writers = _writers(plan, arguments)
    with _cancelled_by_interrupt(run):
        _play(run)
        report = run.report()
        try:
            _print(report, arguments)
        finally:  # Even if nobody is reading.
            _write(report, writers)
    if report.failure:
        return _failed(report.plan, report.failure)
    if not report.is_complete:
        _say(f"Stopped after {report.games:,} of {plan.games:,} games.")
    return 0 if report.is_complete else INTERRUPTED


def _play(run: Run | BalanceSearch) -> None:
    with closing(run.games()) as games:
        # `disable=None` shows it only on a terminal.
        for _ in tqdm(games, total=run.total, unit="game", smoothing=0, leave=False, disable=None):
            pass


@contextmanager
def _cancelled_by_interrupt(run: Run | BalanceSearch) -> Iterator[None]:
    before = signal.signal(signal.SIGINT, lambda *_: run.cancel())
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _print(report: Report, arguments: Namespace) -> None:
    if arguments.json:
        print(json.dumps(playtests.as_json(report)), flush=True)
    else:
        print(playtests.as_post(report, FORUM_MARKUPS["text"]), end="", flush=True)


def _write(report: Report, writers: dict[Path, Writer]) -> None:
    """Write each file. One that cannot be written does not cost the others."""
    errors = []
    for path, write in writers.items() if report.games else ():
        try:
            write(report)
            _say(f"Wrote {path}.")
        except InputError as error:
            errors.append(str(error))
    if errors:
        raise InputError("; ".join(errors))


def _writers(plan: Plan, arguments: Namespace) -> dict[Path, Writer]:
    """A writer for each output. Whatever can be refused is refused now, before the games."""
    paths = [_writable(Path(name)) for name in arguments.output]
    if arguments.width is not None and not any(p.suffix.lower() in _PICTURES for p in paths):
        raise InputError("--width is for a picture: add -o FILE.png")
    return {path: _writer(path, plan, arguments) for path in paths}


def _writable(path: Path) -> Path:
    if not is_folder(path.parent):
        raise InputError(f"cannot write {path}: there is no folder {path.parent}")
    if is_folder(path) or not os.access(path.parent, os.W_OK):
        raise InputError(f"cannot write {path}: it is a folder, or its folder is read-only")
    return path


def _writer(path: Path, plan: Plan, arguments: Namespace) -> Writer:
    suffix = path.suffix.lower()
    if suffix in playtests.TEXT_SUFFIXES:
        return partial(playtests.write_text, path)
    if suffix == saves.SUFFIX:
        raise InputError(f"to write {path}, say which game: --replay N")
    if suffix in _PICTURES:
        return _painter(path, plan, arguments)
    raise playtests.wrong_ending(path)


def _painter(path: Path, plan: Plan, arguments: Namespace) -> Writer:
    width = start_drawing(arguments)
    from hexaid.draw.exports import pixel_size, write_drawing
    from hexaid.draw.playtests.picture import ReportPicture

    # One made-up game gives the picture its size, near enough to tell if the width will do.
    sample = Report(plan, [[Record(1, (0, 0))]] * len(plan.variants))
    pixel_size(ReportPicture(sample), width)
    return lambda report: write_drawing(path, ReportPicture(report), width)


def _replay(plan: Plan, arguments: Namespace) -> int:
    """Play one game again and save it.

    `--games` and `--jobs` change no game, so a run's own command line will do.
    """
    number, outputs = arguments.replay, [Path(name) for name in arguments.output]
    last = arguments.games or MOST_GAMES
    if not 1 <= number <= last:
        raise InputError(f"--replay: the games are 1 to {last:,}, not {number}")
    if [path.suffix.lower() for path in outputs] != [saves.SUFFIX]:
        raise InputError(f"--replay writes one saved game: give -o FILE{saves.SUFFIX}")
    if arguments.search:
        raise InputError("--replay plays one game, so it takes no --search; use --versus")
    if len(plan.variants) > 2:
        raise InputError("--replay plays one game: give one --versus for a variant's, or none")
    if arguments.json or arguments.width is not None:
        raise InputError("--replay writes no report, so it takes no --json or --width")
    history, failure = replay(plan, Task(number, len(plan.variants) - 1))
    saves.write_save(outputs[0], history)
    if failure:
        _say(f"Wrote {outputs[0]}, up to the fault.")
        return _failed(plan, failure)
    print(f"Wrote {outputs[0]}. {words.printable(words.result(history.state))}")
    return 0


def _failed(plan: Plan, failure: Failure) -> int:
    _say(f"{failure.trace}hexaid: {wording.failure(plan, failure)}")
    return FAILED


def _say(text: str) -> None:
    print(text, file=sys.stderr)
