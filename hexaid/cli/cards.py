"""`hexaid cards` and `hexaid duel`."""

import json
from argparse import Namespace
from fractions import Fraction
from pathlib import Path

from hexaid.errors import InputError, quoted, unknown
from hexaid.files import library
from hexaid.files.card_lists.cells import CardSheet, read_sheet
from hexaid.files.card_lists.columns import COLUMNS, doubts
from hexaid.files.card_lists.reading import CardList, by_hand, read_list
from hexaid.files.standard import standard_template
from hexaid.game.duels import Arena, Terms
from hexaid.game.words import counted, fire_words, listed, odds, printable, sentence
from hexaid.model.abilities import split_ability
from hexaid.model.library import folded
from hexaid.rules.hex_game.shots import Shot

_MOST_TOLD = 20


def cards(arguments: Namespace) -> None:
    found = _read(arguments.file, arguments.column)
    rows = list(library.with_abilities(found.rows, library.own_cards().abilities))
    playable, unplayed = sum(not card.unplayed_abilities for card in rows), by_hand(rows)
    changes = library.add_cards(found.cards) if arguments.add else None
    if arguments.json:
        answer = {
            "cards": len(rows),
            "playable": playable,
            "by_hand": unplayed,
            "distinct": len(found.cards),
            "faults": [remark._asdict() for remark in found.faults],
            "notes": [remark._asdict() for remark in found.notes],
        }
        print(json.dumps(answer | (changes._asdict() if changes else {})))
        return
    print(f"{counted(len(rows), 'card')} read, of which hexaid plays {playable} in full.")
    if len(found.cards) < len(rows):
        print(f"Some are listed twice, so there are {len(found.cards)} different ones.")
    if unplayed:
        print(f"Played by hand: {listed(f'{name} ({n})' for name, n in unplayed.items())}.")
    for title, remarks in (("Left out", found.faults), ("Notes", found.notes)):
        if remarks:
            print(f"{title}:", *(f"  line {n}: {sentence(text)}" for n, text in remarks), sep="\n")
    if changes:
        print(f"Your library has {changes.added} new, and {changes.updated} updated.")


def duel(arguments: Namespace) -> None:
    more = _read(arguments.cards, arguments.column).cards if arguments.cards else []
    known = library.library_of(library.own_cards(), more)
    firer, target = (known.find(name, first=more) for name in (arguments.firer, arguments.target))
    specials = {folded(name): name for name in firer.special_attacks}
    using = arguments.using and specials.get(
        folded(split_ability(arguments.using)[0]), arguments.using
    )
    terms = Terms(arguments.rear, arguments.cover, arguments.target_state, using)
    shot = Arena(standard_template()).duel(firer, target, arguments.range, terms)
    caution = fire_words.by_hand((firer, target))
    if arguments.json:
        unplayed = list(by_hand((firer, target)))
        print(json.dumps(_duel_data(shot) | ({"by_hand": unplayed} if unplayed else {})))
    else:
        print(*filter(None, map(printable, [*_duel_lines(shot), caution])), sep="\n")


def _duel_data(shot: Shot) -> dict[str, object]:
    if shot.objections:
        return {"refused": shot.objections[0]}
    attack = shot.attacks[0]
    chances = fire_words.chances(shot.fire.field, attack)
    return {
        "dice": attack.blow.dice,
        "needs": attack.blow.needs,
        "defence": attack.blow.defence,
        "chances": {k: str(chances.get(k, Fraction())) for k in ("disrupt", "damage", "destroy")},
        "working": [f"{lead}: {text}" for lead, text in fire_words.working(attack)] + shot.notes,
    }


def _duel_lines(shot: Shot) -> list[str]:
    if shot.objections:
        return [sentence(shot.objections[0])]
    attack = shot.attacks[0]
    chances = fire_words.chances(shot.fire.field, attack)
    return [
        f"{fire_words.opening_line(shot)[:-1]}, at range {shot.fire.range}.",
        *(f"{lead}: {text}" for lead, text in fire_words.working(attack)),
        fire_words.thresholds(attack),
        *shot.notes,
        *(f"{name.capitalize()}: {odds(chance)}" for name, chance in chances.items()),
    ]


def _read(name: str, chosen: list[str]) -> CardList:
    sheet = read_sheet(Path(name))
    columns = sheet.guessed_columns()
    for heading, _, column in (text.rpartition("=") for text in chosen):
        if column.strip().lower() not in COLUMNS:
            raise InputError(unknown("kind of column", column, COLUMNS))
        columns[_place_of(heading, sheet)] = column.strip().lower()
    if reasons := doubts(columns):
        unsure = [
            quoted(sheet.headings[at] or str(at + 1)) for at, c in enumerate(columns) if not c
        ]
        question = f" What is in {listed(unsure)}?" if unsure else ""
        raise InputError(
            printable(f"{name}: {listed(reasons)}.{question} Say so with --column HEADING=WHAT, ")
            + f"where WHAT is one of {', '.join(COLUMNS)}"
        )
    found = read_list(sheet, columns)
    if not found.rows:
        lines = "".join(f"\n  line {line}: {text}" for line, text in found.faults[:_MOST_TOLD])
        raise InputError(f"{name} has no card that can be read{lines}")
    return found


def _place_of(heading: str, sheet: CardSheet) -> int:
    """The index of a column that is named by its heading, or by its number."""
    for at, own in enumerate(sheet.headings):
        if folded(heading) in (folded(own) or None, str(at + 1)):
            return at
    raise InputError(unknown("heading", heading, filter(None, sheet.headings)))
