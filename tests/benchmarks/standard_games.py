"""Computer games between random armies. Each must end with no error, and save and reopen.

Run `.venv/bin/python -m tests.benchmarks.standard_games GAMES [LIST.csv] [--against PLAYER]`.
It exits 1 if any game fails.
"""

import sys
import tempfile
import traceback
from argparse import ArgumentParser
from collections import Counter
from functools import cache, partial
from multiprocessing import Pool
from pathlib import Path

from hexaid.ai.match import PLAYERS
from hexaid.files.card_lists.cells import read_sheet
from hexaid.files.card_lists.reading import read_list
from hexaid.files.library import bundled_cards
from tests.standard import SIDES, played_out, random_game, reopened, winner


@cache
def cards_in(path):
    if not path:
        return bundled_cards()
    sheet = read_sheet(path)
    return read_list(sheet, sheet.guessed_columns()).cards


def outcome(arguments, seed):
    """The computer changes sides every second game."""
    own = SIDES[seed // 2 % 2]
    players = dict.fromkeys(SIDES, arguments.against) | {own: "computer"}
    try:
        history = played_out(random_game(cards_in(arguments.list), seed), **players)
        with tempfile.TemporaryDirectory() as folder:
            assert reopened(history, Path(folder)).states() == history.states()
    except Exception:
        print(f"Game {seed}:", traceback.format_exc(limit=-4), file=sys.stderr)
        return "failed"
    return {own: "won", None: "drawn"}.get(winner(history), "lost")


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("games", type=int)
    parser.add_argument("list", type=Path, nargs="?")
    parser.add_argument("--against", choices=PLAYERS, default="computer")
    arguments = parser.parse_args()
    with Pool() as pool:
        counts = Counter(pool.imap_unordered(partial(outcome, arguments), range(arguments.games)))
    print(", ".join(f"{number} {name}" for name, number in counts.items()))
    sys.exit("failed" in counts)
