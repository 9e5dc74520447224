"""The word for a counter, picked from a card's printed name."""

import re

_MOST_LETTERS = 9
_MARK = re.compile(r"\s(?:Ausf|Mk|Mark|Model|w/|\().*", re.IGNORECASE)
_IDLE = re.compile(
    r"(?i)\b(?:team|veteran|elite|early|late|heavy|light|medium|the|of|type|anti-?tank|"
    r"[0-9]{2,4}/[0-9]{2}(?!\S)(?<=[0-9]{4}/[0-9]{2}))(?!\S)|[\"“”]"
)
_USUAL = {
    "machine gun": "MG",
    "panzergrenadier": "Gren",
    "paratrooper": "Para",
    "infantry": "Inf",
    "lieutenant": "Lt",
    "captain": "Captain",
    "commander": "Cmdr",
    "mortar": "Mortar",
    "sniper": "Sniper",
}


def short_name(name: str) -> str:
    """What a player would call it, in a few letters."""
    words = _IDLE.sub("", _MARK.sub("", name)).split() or name.split()
    if len(whole := " ".join(words)) <= _MOST_LETTERS:
        return whole
    if usual := next((short for word, short in _USUAL.items() if word in name.lower()), None):
        return usual
    named = [word for word in words if word.isalpha() and len(word) > 3 and not word.isupper()]
    fitting = [word for word in named if len(word) <= _MOST_LETTERS]
    if fitting:
        return fitting[-1]
    pair = " ".join(words[:2])
    return pair if len(pair) <= _MOST_LETTERS else words[0][:_MOST_LETTERS].rstrip("-")
