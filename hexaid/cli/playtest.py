"""`hexaid playtest`'s options. What carries them out is loaded only if it is wanted."""

from argparse import ArgumentParser, Namespace


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--games", metavar="N", type=int, help="of each variant; 100 if left out")
    parser.add_argument("--jobs", metavar="N", type=int, help="one for each core if left out")
    for flags, form, meaning in (
        (["--player"], "SIDE=PLAYER", "computer (the default), baseline or random"),
        (
            ["--versus"],
            "VARIANT",
            "also play this, on the same seeds: an option's ID, a ruling's NAME=VALUE, several "
            "of those joined by commas, a scenario file, all-options or all-rulings",
        ),
        (
            ["-o", "--output"],
            "FILE",
            "write the report: .png, .svg, .pdf, .csv, .bbcode, .md or .txt",
        ),
    ):
        parser.add_argument(*flags, metavar=form, action="append", default=[], help=meaning)
    parser.add_argument("--width", metavar="PIXELS", type=int, help="of a picture")
    parser.add_argument(
        "--replay", metavar="N", type=int, help="play only game N, and save it to -o FILE.hexaid"
    )


def run(arguments: Namespace) -> int:
    from hexaid.cli.playtesting import carry_out

    return carry_out(arguments)
