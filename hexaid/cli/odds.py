"""`hexaid odds`."""

import json
from argparse import Namespace

from hexaid.cli.position import settled_position
from hexaid.game import words
from hexaid.game.odds import MUD_TITLE, mud_note, mud_rows, odds_tables


def run(arguments: Namespace) -> None:
    view = settled_position(arguments)[0].state.view()
    scenario, tables = view.scenario, list(odds_tables(view))
    if arguments.json:
        print(json.dumps({t.name: {row.key: str(row.chance) for row in t.rows} for t in tables}))
        return
    for table in tables:
        print(
            table.title,
            *(f"  {row.text}: {words.odds(row.chance)}" for row in table.rows),
            sep="\n",
        )
    if not tables:
        print(f"{scenario.title} has no timed rolls.")
    if rows := mud_rows(scenario):
        print(
            MUD_TITLE,
            *(f"  {text}: {words.odds(chance)}" for text, chance in rows),
            mud_note(scenario),
            sep="\n",
        )
