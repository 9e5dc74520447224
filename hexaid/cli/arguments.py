"""The commands and their options."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from pathlib import Path
from pkgutil import resolve_name
from typing import NamedTuple

from hexaid import __version__
from hexaid.cli import window
from hexaid.errors import InputError
from hexaid.files.folders import bundled_scenarios

_SOURCE = (
    "a bundled scenario (tractable, st-barthelmy, thiersville, villers-bocage, red-dawn, "
    "ambush, night-raid), a scenario file, a sheet, a save, an exported PNG or a code"
)


class Subcommand(NamedTuple):
    summary: str
    add_arguments: Callable[[ArgumentParser], None]
    run: str
    """Its `module:function`, loaded only if it is wanted. That may return an exit status."""


def parse(argv: Sequence[str]) -> Namespace:
    """The arguments, with `run` set to the function that carries them out."""
    if "--version" in argv:
        return Namespace(run=lambda _: print("hexaid", __version__))
    if argv and argv[0] in COMMANDS:
        return parser_for(argv[0]).parse_intermixed_args(argv[1:])
    if argv and (near := get_close_matches(argv[0], COMMANDS, 1)) and not _is_source(argv[0]):
        raise InputError(f"unknown command '{argv[0]}'; did you mean '{near[0]}'?")
    return parser_for(None).parse_args(argv)


def _is_source(word: str) -> bool:
    return Path(word).exists() or word.lower() in bundled_scenarios()


def parser_for(name: str | None) -> ArgumentParser:
    """The parser of a command, or of the window for None.

    Options cannot be shortened, or adding one could break a script.
    """
    if name is None:
        return _window_parser()
    command = COMMANDS[name]
    parser = ArgumentParser(f"hexaid {name}", description=command.summary, allow_abbrev=False)
    command.add_arguments(parser)
    parser.set_defaults(run=resolve_name(f"hexaid.cli.{command.run}"))
    return parser


def _window_parser() -> ArgumentParser:
    listing = "\n".join(
        f"  hexaid {name:<10}{command.summary}" for name, command in COMMANDS.items()
    )
    parser = ArgumentParser(
        "hexaid",
        description="Open the window: on SOURCE, or else on the last game, or else on Tractable.",
        epilog=f"commands that need no window (each has its own --help):\n{listing}",
        allow_abbrev=False,
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("source", metavar="SOURCE", nargs="?", help=_SOURCE)
    parser.add_argument("--version", action="store_true", help="print the version and exit")
    _position(parser)
    parser.set_defaults(run=window.run)
    return parser


def _sight(parser: ArgumentParser) -> None:
    _question(parser)
    parser.add_argument("target", metavar="TO", nargs="?", help="leave out for every hex")


def _move(parser: ArgumentParser) -> None:
    _question(parser)
    parser.add_argument(
        "path", metavar="HEX", nargs="*", help="leave out for all that it can reach"
    )
    parser.add_argument("--unit", metavar="ID", required=True, help="such as sherman-1 or carrier")
    parser.add_argument("--dice", metavar="2,5,3", help="play the path with these faces, in order")


def _drawing(parser: ArgumentParser, kinds: str = "a .png, .jpg, .svg or .pdf file") -> None:
    parser.add_argument("source", metavar="SOURCE", help=_SOURCE)
    parser.add_argument("-o", "--output", metavar="FILE", required=True, help=kinds)
    parser.add_argument("--width", metavar="PIXELS", type=int, help="1000 if left out")
    _position(parser)


def _render(parser: ArgumentParser) -> None:
    _drawing(parser)
    _heading(parser)
    _look(parser)
    parser.add_argument("--region", metavar="HEX", nargs=2, help="just the box between two hexes")
    parser.add_argument(
        "--max-kb",
        metavar="N",
        type=int,
        help="fit a PNG or JPEG in N KiB, at the same width; phpBB's usual limit is 256",
    )


def _report(parser: ArgumentParser) -> None:
    _drawing(parser, "a .pdf file; .md, .bbcode or .txt, with pictures beside it; or .gif")
    _heading(parser)
    _look(parser)


def _brief(parser: ArgumentParser) -> None:
    _drawing(parser, "a .pdf file; or .md, .bbcode or .txt, with its map beside it")
    _side(parser)


def _post(parser: ArgumentParser) -> None:
    from hexaid.files.markup import FORUM_MARKUPS
    from hexaid.files.sites import SITES

    parser.add_argument("source", metavar="SOURCE", help=_SOURCE)
    markup = parser.add_mutually_exclusive_group()
    markup.add_argument("--format", type=str.lower, choices=list(FORUM_MARKUPS), default="text")
    markup.add_argument(
        "--site", type=str.lower, choices=list(SITES), help="use its markup, and fit its length"
    )
    parser.add_argument("--log", metavar="TURN", type=int, help="add what happened in that turn")
    _heading(parser)
    _position(parser)


def _heading(parser: ArgumentParser) -> None:
    parser.add_argument("--title", metavar="TEXT", default="", help="the scenario's if left out")
    parser.add_argument("--caption", metavar="TEXT", default="")
    _side(parser)


def _side(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--side", metavar="SIDE", type=str.lower, help="take this side's view, or the referee's"
    )


def _look(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--hide",
        metavar="LAYER",
        type=str.lower,
        action="append",
        default=[],
        help="such as labels, smoke or legend",
    )
    parser.add_argument("--black-and-white", action="store_true", help="draw without colour")


def _score(parser: ArgumentParser) -> None:
    _whole(parser)
    _side(parser)


def _whole(parser: ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", help=_SOURCE)
    parser.add_argument("--json", action="store_true", help="print JSON")
    _position(parser)


def _playtest(parser: ArgumentParser) -> None:
    _whole(parser)
    parser.add_argument("--games", metavar="N", type=int, help="of each variant; 100 if left out")
    parser.add_argument("--jobs", metavar="N", type=int, help="one for each core if left out")
    for flags, form, meaning in (
        (["--player"], "SIDE=PLAYER", "expert, computer (the default), novice, baseline or random"),
        (
            ["--versus"],
            "VARIANT",
            "also play this, on the same seeds: an option's ID, a ruling's NAME=VALUE, several "
            "of those joined by commas, a scenario file, all-options or all-rulings",
        ),
        (
            ["-o", "--output"],
            "FILE",
            "write the report: .png, .jpg, .svg, .pdf, .csv, .bbcode, .md or .txt",
        ),
    ):
        parser.add_argument(*flags, metavar=form, action="append", default=[], help=meaning)
    parser.add_argument(
        "--search", action="store_true", help="find the balance options that give the evenest game"
    )
    parser.add_argument("--width", metavar="PIXELS", type=int, help="of a picture")
    parser.add_argument(
        "--replay", metavar="N", type=int, help="play only game N, and save it to -o FILE.hexaid"
    )


def _save(parser: ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", help=_SOURCE)
    parser.add_argument("-o", "--output", metavar="FILE", required=True, help="such as game.hexaid")
    _position(parser)


def _copy(parser: ArgumentParser) -> None:
    parser.add_argument("source", metavar="SCENARIO", help=_SOURCE)
    parser.add_argument("folder", metavar="DIR", help="it is made if need be")


def _share(parser: ArgumentParser) -> None:
    parser.add_argument("source", metavar="SCENARIO", help=_SOURCE)
    parser.add_argument("-o", "--output", metavar="FILE", required=True, help="such as mine.zip")


def _trace(parser: ArgumentParser) -> None:
    kinds = "a JPEG, PNG, WebP, HEIC, TIFF or PDF; a Tiled map; or a VASSAL module"
    parser.add_argument("picture", metavar="PICTURE", help=kinds)
    parser.add_argument("-o", "--output", metavar="SHEET", required=True, help="such as mine.yaml")
    parser.add_argument("--board", metavar="NAME", help="a module's board, or a PDF's page number")
    parser.add_argument("--json", action="store_true", help="print JSON")


def _print(parser: ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", help=_SOURCE)
    parser.add_argument("-o", "--output", metavar="FILE", required=True, help="a .pdf file")
    parser.add_argument(
        "--hex-inches",
        metavar="N",
        type=float,
        help="from one hex's middle to the next; 2 if left out, or an open table's own scale",
    )
    parser.add_argument("--paper", type=str.lower, choices=("a4", "letter"))
    _side(parser)
    _position(parser)


def _cards(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a spreadsheet of cards, saved as CSV")
    parser.add_argument("--add", action="store_true", help="put the cards in your library too")
    _card_list(parser)


def _duel(parser: ArgumentParser) -> None:
    for role in ("firer", "target"):
        parser.add_argument(role, metavar=role.upper(), help="a card's name, as it is printed")
    parser.add_argument("--range", metavar="N", type=int, required=True, help="in hexes")
    parser.add_argument(
        "--cards", metavar="FILE", help="a CSV list to look in, before your library"
    )
    parser.add_argument("--rear", action="store_true", help="at the target's rear armour")
    parser.add_argument("--cover", action="store_true", help="the target is in cover")
    parser.add_argument("--target-state", type=str.lower, choices=("disrupted", "damaged"))
    parser.add_argument("--using", metavar="ABILITY", help="a special attack, such as Bombs")
    _card_list(parser)


def _card_list(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--column",
        metavar="HEADING=WHAT",
        action="append",
        default=[],
        help="say what a column of the list holds, such as Punkte=cost",
    )
    parser.add_argument("--json", action="store_true", help="print JSON")


def _check(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a scenario, sheet, deck, rules file or save")


def _question(parser: ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", help=_SOURCE)
    parser.add_argument("start", metavar="FROM", help="a label (E77A) or a grid name (1009)")
    parser.add_argument("--json", action="store_true", help="print JSON")
    _position(parser)


def _position(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("position options")
    group.add_argument("--edge", metavar="5,4,3,...", help="the edge's dice, east to west")
    group.add_argument("--seed", metavar="N", type=int, help="for the dice that hexaid rolls")
    group.add_argument(
        "--scenario", metavar="FILE", help="the scenario that a position code is for"
    )
    group.add_argument(
        "--smoke", type=str.lower, metavar="full|thinning|gone", help="the state of the cloud"
    )
    for flag, form, meaning in (
        ("--density", "HEX=N", "a density die that is already down"),
        ("--at", "ID=HEX", "put a unit there"),
        ("--state", "ID=CONDITION", "disrupted, damaged, destroyed, or a scenario's mark"),
        ("--rule", "NAME=VALUE", "switch a ruling"),
        ("--option", "ID", "a balance option, such as panther"),
    ):
        group.add_argument(flag, metavar=form, action="append", default=[], help=meaning)


COMMANDS = {
    "sight": Subcommand("Sight from one hex to another, or to every hex.", _sight, "sight:run"),
    "move": Subcommand("Where a unit can get to, or a path's cost and chance.", _move, "move:run"),
    "score": Subcommand("Victory points as if the game ended now.", _score, "score:run"),
    "save": Subcommand("Write the position as a saved game.", _save, "files:save"),
    "render": Subcommand("Draw the position as a picture.", _render, "posting:render"),
    "post": Subcommand("Print the position as a forum post.", _post, "posting:post"),
    "report": Subcommand(
        "Write an after-action report, or an animated replay.", _report, "posting:report"
    ),
    "aid": Subcommand("Write the one-page player aid.", _drawing, "posting:aid"),
    "brief": Subcommand("Write the scenario sheet, or a side's briefing.", _brief, "posting:brief"),
    "print": Subcommand("Write the map at true size, and its counters.", _print, "posting:pages"),
    "trace": Subcommand("Make a sheet from a picture of a map.", _trace, "tracing:run"),
    "odds": Subcommand("Exact odds of the scenario's timed rolls.", _whole, "odds:run"),
    "playtest": Subcommand(
        "Play many games, computer against computer.", _playtest, "playtest:run"
    ),
    "cards": Subcommand(
        "Read a card list, and say what hexaid plays of it.", _cards, "cards:cards"
    ),
    "duel": Subcommand("One attack between two cards, with its odds.", _duel, "cards:duel"),
    "copy": Subcommand("Write an editable copy of a scenario.", _copy, "files:copy"),
    "share": Subcommand("Pack a scenario into one file, to pass on.", _share, "files:share"),
    "check": Subcommand(
        "List a file's faults, each with its line and column.", _check, "files:check"
    ),
}
