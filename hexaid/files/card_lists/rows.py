"""The card in one row of a list, or on the form that it was typed into."""

import calendar
import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from hexaid.errors import InputError, quoted
from hexaid.files.card_lists.columns import BANDS
from hexaid.game.words import printable
from hexaid.model.abilities import MOST_RATING, ability_key, known_ability, split_ability
from hexaid.model.cards import Card, CardType
from hexaid.model.figures import DASHES
from hexaid.model.library import folded
from hexaid.model.nations import nation_name
from hexaid.model.short_names import short_name

_LONGEST_NAME, _MOST_ABILITIES, _MOST_SPEED, _MOST_COST = 80, 20, 20, 1000
_TRACKED_ARMOUR = 4
"""A vehicle of no stated sort is taken to have tracks if its front is this thick."""
_NOTHING = ("", *DASHES, "none", "n/a")
_SUBTYPES = {
    "tank destroyer": "tank ?destroyer",
    "assault gun": "assault ?gun",
    "half-track": "half ?track",
    "armored car": "armou?red ?car",
    "tank": "tank(?! ?destroyer)",
    "car": "(?<!red )(?:car|truck)",
    "boat": "boat",
    "artillery": "artillery",
    "commander": "commander",
    "hero": "hero",
    "paratrooper": "para(?:trooper)?s?",
    "sniper": "sniper",
    "spotter": "spotter",
    "cavalry": "cavalry",
    "motorcycle": "motorcycle",
    "support": "support",
    "jet": "jet",
}
_RUNNING_GEAR: dict[str, CardType] = {
    **dict.fromkeys(("tank destroyer", "assault gun", "tank", "tracked"), "tracked"),
    "half-track": "half-track",
    **dict.fromkeys(("armored car", "car", "boat", "wheeled"), "wheeled"),
}
_OBSTACLE_EFFECTS = {"hinders-soldiers", "hinders-vehicles", "mines", "shelter"}
_MONTHS = {name.lower(): number for number, name in enumerate(calendar.month_abbr) if name}


class ReadCard(NamedTuple):
    card: Card
    notes: list[str]
    """A clause for each thing that was not taken as it stood."""


def read_card(row: Mapping[str, str], next_name: str = "") -> ReadCard:
    """Make a card of a row's cells, by what their columns hold, or raise `InputError`."""
    cells, notes = {column: _tidied(text, column) for column, text in row.items()}, list[str]()
    if not (name := " ".join(printable(cells.get("name", "")).split())):
        raise InputError("it has no name")
    if len(name) > _LONGEST_NAME:
        raise InputError(f"a name can have {_LONGEST_NAME} letters at most")
    abilities = _abilities(cells.get("abilities", ""), next_name, notes)
    kind, subtypes = _type(cells, abilities, notes)
    is_obstacle, is_still = kind == "obstacle", kind in ("obstacle", "aircraft")
    if is_obstacle:
        abilities = list(_one_obstacle(abilities, notes))
        name = _obstacles_name(name, abilities, notes)
    card = Card(
        name=name,
        short=short_name(name),
        nation=nation_name(printable(cells.get("nation", ""))),
        year=_year(cells.get("year", "")),
        type=kind,
        subtypes=subtypes,
        cost=_cost(cells.get("cost", "")),
        speed=0 if is_still else _speed(cells.get("speed", "")),
        defence=(0, 0) if is_obstacle else _defence(cells),
        at_soldiers=_dice(cells, "soldiers"),
        at_vehicles=_dice(cells, "vehicles"),
        abilities=tuple(abilities),
    )
    return ReadCard(card, notes)


def cells_of(card: Card) -> dict[str, str]:
    """Write a card as the cells that would be read back into it."""
    (front, rear), is_still = card.defence, card.is_aircraft or card.is_obstacle
    sort = "Vehicle" if card.is_vehicle else "Soldier" if card.is_soldier else card.type.title()
    words: list[str] = [card.type] if card.type not in ("soldier", "aircraft", "obstacle") else []
    is_told = card.is_vehicle and any(_RUNNING_GEAR.get(k) == card.type for k in card.subtypes)
    words = list(dict.fromkeys((*(() if is_told else words), *card.subtypes)))
    dice = {"soldiers": card.at_soldiers, "vehicles": card.at_vehicles}
    return {
        "name": card.name,
        "nation": card.nation,
        "type": f"{sort}: {', '.join(words)}" if words else sort,
        "year": str(card.year or ""),
        "cost": str(card.cost),
        "speed": "A" * card.is_aircraft if is_still else str(card.speed),
        "defence": f"{front}/{rear}" if front else "",
        **{
            f"{at}-{b}": str(n or "-")
            for at, ns in dice.items()
            for b, n in zip(BANDS, ns, strict=True)
        },
        "abilities": ", ".join(card.abilities),
    }


def _tidied(text: str, column: str) -> str:
    """In plain letters and digits, and without any guard against being made into a date."""
    text = text if column == "name" else text.replace("½", ".5")
    text = unicodedata.normalize("NFC" if column == "name" else "NFKC", text).strip()
    return re.sub(r"""^(?:="(.*)"|'([0-9-].*))$""", lambda found: found[1] or found[2] or "", text)


def _abilities(text: str, next_name: str, notes: list[str]) -> list[str]:
    items = [" ".join(item.split()) for item in re.split(r"[,;\n•]", printable(text))]
    items = [item for item in items if item.lower() not in _NOTHING]
    last, _ = split_ability(items[-1]) if items else ("", 0)
    if last and folded(items[-1]) == folded(next_name) and not known_ability(last):
        notes.append(
            f"{quoted(items.pop())} is the next card's name, and is left off its abilities"
        )
    if len(items) > _MOST_ABILITIES or any(len(item) > _LONGEST_NAME for item in items):
        raise InputError(f"it can have {_MOST_ABILITIES} abilities at most, each given by its name")
    return list({ability_key(split_ability(k)[0]): k for k in map(_as_known, items)}.values())


def _as_known(text: str) -> str:
    """Spell an ability as the table does, if that has it."""
    name, rating = split_ability(text)
    if not (ability := known_ability(name)):
        return text
    if ability.is_rated and not 0 < rating <= MOST_RATING:
        raise InputError(f"{ability.name} needs its number, from 1 to {MOST_RATING}")
    return f"{ability.name} {rating}" if ability.is_rated else ability.name


def _one_obstacle(abilities: list[str], notes: list[str]) -> Iterator[str]:
    is_found = False
    for text in abilities:
        is_effect = _makes_an_obstacle(text)
        if is_effect and is_found:
            notes.append(f"it is already one kind of obstacle, so {quoted(text)} is left off")
        else:
            is_found |= is_effect
            yield text


def _obstacles_name(name: str, abilities: list[str], notes: list[str]) -> str:
    """One that is called only after an ability that all of them have is called after its kind."""
    kind = next(filter(_makes_an_obstacle, abilities), name)
    if kind == name or not known_ability(name) or _makes_an_obstacle(name):
        return name
    notes.append(f"it is taken to be the {kind}")
    return kind


def _makes_an_obstacle(text: str) -> bool:
    ability = known_ability(split_ability(text)[0])
    return ability is not None and not _OBSTACLE_EFFECTS.isdisjoint(ability.does)


def _type(
    cells: Mapping[str, str], abilities: list[str], notes: list[str]
) -> tuple[CardType, tuple[str, ...]]:
    typed = f"{cells.get('type', '')} {cells.get('subtype', '')}".strip()
    text = " ".join(re.findall(r"[^\W\d_]+", typed.lower()))
    subtypes = [name for name, form in _SUBTYPES.items() if re.search(rf"\b(?:{form})\b", text)]
    words = set(text.split())
    if "commander" in subtypes and not any(k.startswith("Initiative") for k in abilities):
        subtypes.remove("commander")
        words.add("soldier" if "vehicle" not in words and not subtypes else "")
        notes.append("it has no initiative bonus, so it is not taken as a commander")
    if words & {"obstacle", "fortification"}:
        return "obstacle", ()
    is_typed_so = bool(words & {"aircraft", "plane", "fighter", "bomber"})
    if is_typed_so or "Aircraft" in abilities or cells.get("speed", "").upper() == "A":
        notes += [] if is_typed_so else ["its type does not say so, but it is taken as an aircraft"]
        return "aircraft", tuple(k for k in subtypes if k == "jet")
    gear = next((_RUNNING_GEAR[k] for k in (*subtypes, *sorted(words)) if k in _RUNNING_GEAR), None)
    if "vehicle" in words or (gear and not words & {"soldier", "infantry"}):
        is_heavy = "artillery" in subtypes or _defence(cells)[0] >= _TRACKED_ARMOUR
        return gear or ("tracked" if is_heavy else "wheeled"), tuple(subtypes)
    if not (words & {"soldier", "soldiers", "infantry"} or subtypes):
        cause = f"its type {quoted(typed)} is not" if typed else "it has no type, which must be"
        raise InputError(f"{cause} Soldier, Vehicle, Aircraft or Obstacle")
    classes: list[CardType] = ["artillery", "cavalry", "commander", "spotter"]
    is_mounted = "motorcycle" in subtypes
    kind: CardType = next((k for k in classes if k in subtypes), "soldier")
    kind = "cavalry" if is_mounted else kind
    return kind, tuple(k for k in subtypes if k != kind and k not in _RUNNING_GEAR)


def _whole(text: str, what: str, most: int) -> int:
    """Read a whole number, which a spreadsheet may have given decimals. A dash is 0."""
    if text.strip().lower() in _NOTHING:
        return 0
    if (
        not (found := re.fullmatch(r"([0-9]{1,4})(?:[.,]0{1,2})?", text.strip()))
        or int(found[1]) > most
    ):
        raise InputError(f"{what} must be a whole number from 0 to {most}, not {quoted(text)}")
    return int(found[1])


def _speed(text: str) -> int:
    if not text:
        raise InputError("it has no speed: write 0 for a unit that does not move")
    return _whole(text, "its speed", _MOST_SPEED)


def _year(text: str) -> int:
    year = _whole(re.sub(r"^([0-9])[,. ]([0-9]{3})$", r"\1\2", text), "its year", 9999)
    return year + 1900 if 0 < year < 100 else year


def _cost(text: str) -> float:
    number = re.sub(r"(?i) |p(?:oin)?ts?\.?$", "", text).replace(",", ".").replace("1/2", ".5")
    is_number = re.fullmatch(r"(?=\.?[0-9])[0-9]{0,4}(\.[0-9]{1,2})?([eE][-+]0[0-9])?", number)
    if not is_number or float(number) > _MOST_COST or float(number) * 2 % 1:
        given = f"not {quoted(text)}" if text else "and is missing"
        raise InputError(f"its cost must be in whole or half points up to {_MOST_COST}, {given}")
    return float(number)


def _defence(cells: Mapping[str, str]) -> tuple[int, int]:
    text = cells.get("defence", "")
    if dated := _from_a_date(text):
        return dated
    parts = re.split(r"\s*[/\\| ]\s*", text)
    parts += [rear] if len(parts) == 1 and (rear := cells.get("rear", "")) not in _NOTHING else []
    if len(parts) > 2 or not all(re.fullmatch(r"[1-9][0-9]?([.,]0)?", part) for part in parts):
        is_date = re.search(r"[0-9].*[^\W\d]{3}|[^\W\d]{3}.*[0-9]|[0-9]{4}", text)
        hint = ". If the spreadsheet made a date of it, format that column as text" * bool(is_date)
        raise InputError(f"its defence must be as 4 or 5/4, not {quoted(text)}{hint}")
    return _whole(parts[0], "its defence", MOST_RATING), _whole(
        parts[-1], "its defence", MOST_RATING
    )


def _from_a_date(text: str) -> tuple[int, int] | None:
    """Read back a defence that a spreadsheet took for a date. The front is the greater."""
    parts = [str(_MONTHS.get(part, part)) for part in re.split(r"[-/. ]+", text.lower().strip("."))]
    years = [part for part in parts if re.fullmatch("20[0-9]{2}", part)]
    numbers = [int(part) for part in parts if re.fullmatch("[01]?[0-9]", part) and int(part)]
    has_month = any(month in text.lower() for month in _MONTHS)
    is_date = len(numbers) == 2 and (len(parts), len(years)) == ((2, 0) if has_month else (3, 1))
    return (max(numbers), min(numbers)) if is_date else None


def _dice(cells: Mapping[str, str], target: str) -> tuple[int, int, int]:
    text, what = cells.get(target, ""), f"its dice at {target}"
    parts = [cells.get(f"{target}-{band}", "") for band in BANDS]
    if text.lower() not in _NOTHING:
        parts = re.split(r"\s*[/\\| ]\s*", text)
        if len(parts) != len(BANDS) or re.search("[0-9]{4}", text):
            hint = ". If the spreadsheet made a date of them, format that column as text"
            raise InputError(f"{what} must be as 9/7/-, not {quoted(text)}{hint}")
    short, medium, long = (_whole(part, what, MOST_RATING) for part in parts)
    return short, medium, long
