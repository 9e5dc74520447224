"""The command line: arguments into questions and commands."""

import sys
from collections.abc import Sequence

from hexaid.cli import console
from hexaid.cli.loading import importing
from hexaid.errors import InputError


def main(argv: Sequence[str] | None = None) -> int:
    console.prepare()
    with importing():
        from hexaid.cli.arguments import parse
        from hexaid.files.document import FileError
    status = 0
    try:
        arguments = parse(sys.argv[1:] if argv is None else argv)
        status = arguments.run(arguments) or 0
        sys.stdout.flush()
    except InputError as error:
        print(error if isinstance(error, FileError) else f"hexaid: {error}", file=sys.stderr)
        return console.BAD_INPUT
    except KeyboardInterrupt:
        return console.INTERRUPTED
    except OSError as error:
        if not console.is_unread(error):
            raise
        console.discard_output()
    return status
