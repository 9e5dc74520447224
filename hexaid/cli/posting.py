"""`hexaid post`, and the commands that draw: `render`, `report`, `aid` and `print`."""

import io
import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from hexaid.app.tracks import tracks
from hexaid.cli.position import chosen_view, settled_position
from hexaid.cli.window import loading_qt
from hexaid.errors import InputError, unknown
from hexaid.files import posts
from hexaid.files.markup import FORUM_MARKUPS
from hexaid.files.outputs import write_output
from hexaid.files.sites import SITES
from hexaid.game.story.moments import moments
from hexaid.game.words import counted

if TYPE_CHECKING:
    from hexaid.draw.picture import Style


def post(arguments: Namespace) -> None:
    history, report = settled_position(arguments)
    turns = {m.state.time.turn: m.actions for m in moments(history)}
    if arguments.log is not None and arguments.log not in turns:
        raise InputError(f"--log: this game has no turn {arguments.log}")
    actions = turns.get(arguments.log, [])
    view, notes = chosen_view(history, arguments), history.dice_notes()
    title, caption = arguments.title, arguments.caption
    if arguments.site:
        text, cuts = posts.post_for(SITES[arguments.site], view, title, caption, actions, "", notes)
        report = [*report, cuts] if cuts else report
    else:
        text = FORUM_MARKUPS[arguments.format].write(
            posts.post(view, title, caption, actions, notes=notes)
        )
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")  # It is bound for a forum, whatever the locale.
    print(text, end="")
    for line in report:
        print(line, file=sys.stderr)


def render(arguments: Namespace) -> None:
    if arguments.max_kb is not None and arguments.max_kb < 1:
        raise InputError(f"--max-kb should be 1 or more, not {arguments.max_kb}")
    history, report = settled_position(arguments)
    view, width = chosen_view(history, arguments), start_drawing(arguments)
    from hexaid.draw.compression import KIB
    from hexaid.draw.exports import write_drawing
    from hexaid.draw.picture import Picture, region_between

    region = arguments.region and region_between(
        view.board, *map(view.scenario.find, arguments.region)
    )
    picture = Picture(
        view, replace(_style(arguments), region=region, tracks=tracks(view, history.done))
    )
    most_bytes = arguments.max_kb and arguments.max_kb * KIB
    loss = write_drawing(Path(arguments.output), picture, width, most_bytes).loss
    fitted = loss and f", {loss}, to fit in {arguments.max_kb:,} KiB"
    print(f"Wrote {arguments.output}{fitted}.", *report, sep="\n")


def report(arguments: Namespace) -> None:
    history, rolled = settled_position(arguments)
    side, width = chosen_view(history, arguments).side, start_drawing(arguments)
    from hexaid.draw.animation import GIF_WIDTH, AnimatedReplay
    from hexaid.draw.reports import BattleReport, Report

    path, style = Path(arguments.output), _style(arguments)
    is_gif = path.suffix.lower() == ".gif"
    made: Report
    if is_gif:
        made = AnimatedReplay(history, side, style, GIF_WIDTH if arguments.width is None else width)
    else:
        made = BattleReport(history, side, style, width)
    drawn = counted(len(list(made.write(path))), "frame" if is_gif else "picture")
    print(f"Wrote {arguments.output}, with {drawn}.", *rolled, sep="\n")


def aid(arguments: Namespace) -> None:
    view, width = settled_position(arguments)[0].state.view(), start_drawing(arguments)
    from hexaid.draw.exports import write_drawing
    from hexaid.draw.typeset import PlayerAid

    write_drawing(Path(arguments.output), PlayerAid(view), width)
    print(f"Wrote {arguments.output}.")


def brief(arguments: Namespace) -> None:
    history = settled_position(arguments)[0]
    side, width = chosen_view(history, arguments).side, start_drawing(arguments)
    from hexaid.draw.briefs import write_brief

    write_brief(Path(arguments.output), history.state, side, width)
    print(f"Wrote {arguments.output}.")


def pages(arguments: Namespace) -> None:
    if Path(name := arguments.output).suffix.lower() != ".pdf":
        raise InputError("pages at true size can only be a .pdf file")
    view = chosen_view(settled_position(arguments)[0], arguments)
    with loading_qt():
        from hexaid.draw.exports import start_headless
        from hexaid.draw.printing import true_size_pdf

    start_headless()
    pdf, across, down = true_size_pdf(view, arguments.hex_inches, arguments.paper)
    write_output(Path(name), pdf)
    print(f"Wrote {name}: the map on {across} by {down} pages, and its counters.")
    print("Print it at 100%, not fitted to the page, and measure the test inch.")


def start_drawing(arguments: Namespace) -> int:
    """Start Qt without a window, and return the picture's width."""
    with loading_qt():
        from hexaid.draw.exports import DEFAULT_WIDTH, start_headless
    start_headless()
    return DEFAULT_WIDTH if arguments.width is None else int(arguments.width)


def _style(arguments: Namespace) -> "Style":
    from hexaid.app.overlay import Layer
    from hexaid.draw.picture import Style

    known = [layer for layer in get_args(Layer) if layer != "answer"]  # Only the window has one.
    for layer in arguments.hide:
        if layer not in known:
            raise InputError(f"{unknown('layer', layer, ())}; choose from {', '.join(known)}")
    return Style(
        arguments.title,
        arguments.caption,
        hidden=frozenset(arguments.hide),
        black_and_white=arguments.black_and_white,
    )
