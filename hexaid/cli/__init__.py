"""The command line: arguments into questions and commands."""

import io
import os
import sys
from collections.abc import Sequence

from hexaid.cli.arguments import parse
from hexaid.errors import InputError
from hexaid.files.document import FileError

BAD_INPUT = 2


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        # A console that cannot show a name should not stop the answer.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    status = 0
    try:
        arguments = parse(sys.argv[1:] if argv is None else argv)
        status = arguments.run(arguments) or 0
        sys.stdout.flush()
    except InputError as error:
        print(error if isinstance(error, FileError) else f"hexaid: {error}", file=sys.stderr)
        return BAD_INPUT
    except BrokenPipeError:
        # The reader, such as `head`, has seen enough. Keep Python's last flush from complaining.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return status
