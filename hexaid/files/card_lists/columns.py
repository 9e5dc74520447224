"""What a column of a card list holds, going by its heading."""

import re
from collections.abc import Sequence

from hexaid.model.library import folded

IGNORED = "ignore"
BANDS = ("short", "medium", "long")
COLUMNS = {
    "name": "Name",
    "nation": "Nation",
    "type": "Type",
    "subtype": "Subtype",
    "year": "Year",
    "cost": "Cost",
    "speed": "Speed",
    "defence": "Defence, or front/rear",
    "rear": "Rear defence",
    "soldiers": "Dice at soldiers, as 8/6/-",
    **{f"soldiers-{band}": f"Dice at soldiers, {band} range" for band in BANDS},
    "vehicles": "Dice at vehicles, as 13/11/9",
    **{f"vehicles-{band}": f"Dice at vehicles, {band} range" for band in BANDS},
    "abilities": "Abilities",
    IGNORED: "Leave it out",
}
"""All that a column can hold, and that in words."""

_HEADINGS = {
    "name": "name unit unitname card cardname model miniature einheit nom nombre nome",
    "nation": "nation nationality country land pays pais nazione",
    "type": "type unittype cardtype class kind category typ tipo",
    "subtype": "subtype subtypes",
    "year": "year date jahr annee ano anno",
    "cost": "cost points pts pointcost point kosten punkte cout coste costo",
    "speed": "speed spd move movement geschwindigkeit vitesse velocidad velocita",
    "defence": "def defence defense armor armour defencefrontrear defensefrontrear deffr front "
    "deffront frontdef frontdefence frontdefense defencefront defensefront frontarmor frontarmour "
    "verteidigung defensa difesa",
    "rear": "rear defrear reardef reardefence reardefense defencerear defenserear reararmor "
    "reararmour",
    "abilities": "ability abilities special specials specialability specialabilities sa sas "
    "commanderabilities fahigkeiten capacites habilidades abilita",
}
_BY_HEADING = {word: column for column, words in _HEADINGS.items() for word in words.split()}
_TARGETS = {
    "soldiers": "soldiers?|infantry|inf|personnel|pers?|ai|ap",
    "vehicles": "vehicles?|veh|tanks?|av",
}
_RANGES = {"short": "short|close|s|0 ?1", "medium": "medium|med|m|2 ?4", "long": "long|l|5 ?8"}
_FILLER = " ?(?:(?:attacks?|dice|at|vs?|versus|against|anti|range) ?)*"
_LONGEST_HEADING = 60
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+|[0-9]+")


def column_for(heading: str) -> str | None:
    """What a heading says that its column holds; None if it is not clear."""
    word = folded(heading)
    if column := _BY_HEADING.get(word):
        return column
    if _BY_HEADING.get(word.rstrip("0123456789")) == "abilities":
        return "abilities"
    words = " ".join(_WORD.findall(heading[:_LONGEST_HEADING])).lower()  # "Per S" is not "Pers".
    for target, names in _TARGETS.items():
        if re.fullmatch(f"{_FILLER}(?:{names}){_FILLER}(?:s ?m ?l)?", words):
            return target
        for band, ranges in _RANGES.items():
            for first, second in ((names, ranges), (ranges, names)):
                if re.fullmatch(f"{_FILLER}(?:{first}){_FILLER}(?:{second}){_FILLER}", words):
                    return f"{target}-{band}"
    return None


def doubts(columns: Sequence[str | None]) -> list[str]:
    """List why these columns cannot be read yet, each as a clause. None is a column not known."""
    held = [column for column in columns if column not in (None, IGNORED, "abilities")]
    found = [
        f"two columns hold {_words(c)}" for c in dict.fromkeys(held) if c and held.count(c) > 1
    ]
    needed = ["name", "type", "cost", "speed", "defence"]
    for target in _TARGETS:
        by_band = [f"{target}-{band}" for band in BANDS]
        needed += [] if target in held else by_band
        if target in held and set(by_band) & set(held):
            found.append(f"the dice at {target} are both in one column and by range")
    # A column that is not known might be one of these, which must not be dropped unasked.
    needed += ["nation", "year", "abilities"] * (None in columns)
    return found + [f"no column holds {_words(c)}" for c in needed if c not in columns]


def _words(column: str) -> str:
    return f"the {COLUMNS[column].split(', or')[0].lower()}"
