"""An army as a few lines of text, to post and to paste back."""

import re
from typing import NamedTuple

from hexaid.errors import InputError
from hexaid.game.words import counted, printable
from hexaid.model.armies import SIDE_NAMES, Army, Limits
from hexaid.model.cards import Card, total_cost
from hexaid.model.library import Library, full_name
from hexaid.model.nations import Alliance, alliance_of

_MOST_LINES, _MOST_UNITS = 500, 1000
_DUST = r"\[/?(?:b|i|u|list|code|quote)(?:=[^]]*)?\]|\[\*\]|\\(?=\W)|\*\*"
"""What a forum's markup leaves in a copied post."""
_HEADING = re.compile(r"(.*?)\W*\b(Allied|Axis) army, [0-9.]+ of [0-9]+ points", re.IGNORECASE)
_UNIT = re.compile(
    r"([0-9]{1,4}) ?[x×*] *(.+?)(?:(?:\s*:|\s+[-–—])\s*[0-9.,]+(?: ?p\w*)?\.?)?", re.I
)


class PastedArmy(NamedTuple):
    army: Army
    missing: list[str]
    """The names of its cards that the library lacks."""


def army_text(army: Army, limits: Limits) -> str:
    side = f"{SIDE_NAMES[army.alliance][1]} army, {army.cost} of {limits.points} points"
    lines = [f"{army.name}: {side}" if army.name else side]
    for card, number in army.counts:
        lines.append(f"{number} x {full_name(card)}: {total_cost([card] * number)}")
    return "\n".join(" ".join(printable(line).split()) for line in lines) + "\n"


def is_army(text: str) -> bool:
    return any(map(_UNIT.fullmatch, _lines(text)))


def read_army(text: str, library: Library, alliance: Alliance) -> PastedArmy:
    """Read the army in a text, which may be a whole post. It is of `alliance`, unless it says."""
    lines = _lines(text)
    headings = [(at, found) for at, line in enumerate(lines) if (found := _HEADING.match(line))]
    if len(headings) > 1:
        raise InputError(f"that holds {len(headings)} armies: copy only the one that you want")
    units = [(int(found[1]), found[2]) for found in map(_UNIT.fullmatch, lines) if found]
    if not units:
        raise InputError("there is no army in that. Each line of one reads as '2 x Tiger I'")
    if sum(number for number, _ in units) > _MOST_UNITS:
        raise InputError(f"that is over the limit of {counted(_MOST_UNITS, 'unit')} in an army")
    cards, missing = list[Card](), list[str]()
    for number, name in units:
        try:
            cards += [library.find(name)] * number
        except InputError:
            missing.append(name)
    sides = {side for card in cards if (side := alliance_of(card.nation))}
    alliance = sides.pop() if len(sides) == 1 else alliance
    title = ""
    for _, heading in headings:
        title, alliance = heading[1], "axis" if heading[2].lower() == "axis" else "allied"
    return PastedArmy(Army(alliance, tuple(cards), title), missing)


def _lines(text: str) -> list[str]:
    lines = (re.sub(_DUST, "", line[:200], flags=re.I) for line in text.splitlines()[:_MOST_LINES])
    return [" ".join(printable(line).lstrip(">-•* \t\xa0").split()) for line in lines]
