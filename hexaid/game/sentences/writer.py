"""Making the blanks for the keys of one record of a scenario."""

from collections.abc import Callable, Iterator, Mapping
from copy import copy, deepcopy
from functools import partial
from typing import Any

from pydantic import ValidationError

from hexaid.errors import InputError
from hexaid.game.editing.areas import with_new_area
from hexaid.game.scenario import Scenario
from hexaid.game.sentences.blanks import Blank, Line, Offer, Phrase, Piece, tool
from hexaid.game.sentences.names import Names, spaced
from hexaid.game.words import listed
from hexaid.rules.parts.base import mid_sentence
from hexaid.rules.parts.panels import length
from hexaid.schema import AS_TYPED, Frozen, KeyPath, value_at

Key = str | int
Store = Callable[[Scenario, Any], Scenario]
"""Puts a changed record into a scenario."""

NEW_AREA = " new"
_DICE = ("d3", "d4", "d6", "d8", "d10", "d12", "d20", "2d6", "3d6", "2d10")
_BOUNDS = {"ge": "at least", "gt": "over", "le": "at most", "lt": "under"}


class Writer:
    """It stands at a place in the record's data, which is as a file would have it."""

    def __init__(self, names: Names, record: Frozen, store: Store) -> None:
        self.names, self.scenario = names, names.scenario
        self._kind, self._store = type(record), store
        self._data = record.model_dump(mode="json", by_alias=True, context=AS_TYPED)
        self._path: KeyPath = ()

    def at(self, *keys: Key) -> "Writer":
        inner = copy(self)
        inner._path = (*self._path, *keys)
        return inner

    def __getitem__(self, key: Key) -> Any:
        return self.value[key]

    @property
    def value(self) -> Any:
        return value_at(self._data, self._path)

    def each(self, key: Key) -> Iterator[tuple[Any, "Writer"]]:
        """Yield the index or the key of each item of a list or a table, and a writer at that."""
        keys = self[key] if isinstance(self[key], dict) else range(len(self[key]))
        return ((inner, self.at(key, inner)) for inner in keys)

    # Edits

    def put(self, key: Key, value: object) -> Scenario:
        return self.update({key: value})

    def update(self, changes: Mapping[Any, object], scenario: Scenario | None = None) -> Scenario:
        """Change some keys. None takes one out, or gives it its default."""
        data = deepcopy(self._data)
        holder = value_at(data, self._path)
        for key, value in changes.items():
            if value is None:
                del holder[key]
            else:
                holder[key] = value
        try:
            return self._store(scenario or self.scenario, self._kind.model_validate(data))
        except ValidationError as error:
            raise InputError(_cause(error)) from None

    def append(self, key: Key, value: object) -> Scenario:
        return self.put(key, [*self[key], value])

    def rekey(self, key: Key, old: str, new: str) -> Scenario:
        if new != old and new in self[key]:
            raise InputError(f"there is already one for {spaced(new)}")
        return self.put(key, {new if k == old else k: item for k, item in self[key].items()})

    # Blanks

    def text(self, key: Key, empty: str = "…") -> Blank:
        """It shows with no full stop, as the sentence has its own."""
        text = str(self[key] or "")
        shown = text.removesuffix(".") or empty
        return Blank(shown, lambda new: self.put(key, new.strip() or None), chosen=[text])

    def name(self) -> Blank:
        """Its name, for the middle of a sentence."""
        blank = self.text("name")
        return blank._replace(text=mid_sentence(blank.text))

    def number(self, key: Key, form: str = "{:g}") -> Blank:
        def put(text: str) -> Scenario:
            return self.put(key, text.strip(' ″"+').replace("−", "-").replace(",", "."))

        return Blank(form.format(self[key]).replace("-", "−"), put, chosen=[f"{self[key]:g}"])

    def inches(self, key: Key) -> Blank:
        return self.number(key, "{:g}″")

    def length(self, key: Key) -> Blank:
        """In inches or in hexes, as the table is."""
        return self.number(key)._replace(text=length(self.scenario.map.scale, self[key]))

    def one(self, key: Key, options: Mapping[Any, str]) -> Blank:
        values, now = {str(value): value for value in options}, str(self[key])
        texts = {str(value): text for value, text in options.items()}
        return Blank(
            texts.get(now, spaced(now)), lambda k: self.put(key, values[k]), "one", texts, [now]
        )

    def flag(self, key: Key, yes: str, no: str) -> Blank:
        return self.one(key, {True: yes, False: no})

    def several(
        self, key: Key, options: Mapping[str, str], none: str, joiner: str = "and"
    ) -> Blank:
        now = self[key]
        text = (
            listed(dict.fromkeys(options.get(k, spaced(k)) for k in now), joiner) if now else none
        )
        return Blank(text, lambda k: self.put(key, switched(now, k)), "several", options, now)

    def roll(self, key: Key) -> Blank:
        """What a d6 needs."""
        return self.one(key, {face: f"{face}+" for face in range(2, 7)})

    def dice(self, key: Key, refitted: Callable[[str], dict[str, object]] = lambda _: {}) -> Blank:
        """`refitted` gives the other keys that must change to suit new dice."""
        names = {k: f"a {k}" if k.startswith("d") else k for k in (*_DICE, self[key])}

        def put(dice: str) -> Scenario:
            return self.update({key: dice, **(refitted(dice) if dice != self[key] else {})})

        return self.one(key, names)._replace(put=put)

    def units(self, key: Key, none: str = "any units", joiner: str = "and") -> Blank:
        """To tick one of a side's kinds unticks the whole side, or it would change nothing."""

        def put(word: str) -> Scenario:
            owner = self.scenario.kinds.get(word) if word not in self[key] else None
            return self.put(key, [k for k in switched(self[key], word) if k != owner])

        options = self.names.units | {word: self.names.unit(word) for word in self[key]}
        return self.several(key, options, none, joiner)._replace(put=put)

    def mark(self, key: Key) -> Blank:
        return self.one(key, self.names.marks)

    def area(self, key: Key) -> Blank:
        return self._or_new_area(self.one(key, self.names.areas), lambda new: {key: new})

    def areas(self, key: Key, joiner: str = "and") -> Blank:
        blank = self.several(key, self.names.areas, "no area", joiner)
        return self._or_new_area(blank, lambda new: {key: [*self[key], new]})

    def with_an_area(self, changes: Callable[[str], Mapping[Any, object]]) -> Scenario:
        """Make changes that need an area: the last that was drawn, or else a new one."""
        if self.names.areas:
            return self.update(changes(next(reversed(self.names.areas))))
        return self._with_new_area(changes)

    def hex(self, key: Key) -> Blank:
        board = self.scenario.board
        label = board.label(found) if (found := board.lookup(self[key])) else "a hex off the table"
        return Blank(label, partial(self.put, key), "hex")

    def _or_new_area(self, blank: Blank, changes: Callable[[str], Mapping[Any, object]]) -> Blank:
        return blank._replace(
            options={**blank.options, NEW_AREA: "Draw a new area…"},
            put=lambda k: self._with_new_area(changes) if k == NEW_AREA else blank.put(k),
        )

    def _with_new_area(self, changes: Callable[[str], Mapping[Any, object]]) -> Scenario:
        scenario, name = with_new_area(self.scenario)
        return self.update(changes(name), scenario)

    # What may be left out

    def cross(self, key: Key) -> list[Piece]:
        """The sign that takes a key, or an item, out."""
        return tool("×", {"Take this out": partial(self.put, key, None)})

    def maybe(self, key: Key, offer: str, first: object, say: Callable[[], Line]) -> Line | Offer:
        """A sentence for a key that is set; or else an offer to set it, to a `first` value."""
        if self[key]:
            said = say()
            return said._replace(pieces=[*said.pieces, *self.cross(key)])
        return Offer(offer, first if callable(first) else partial(self.put, key, first))

    def clause(self, key: Key, say: Callable[[], Phrase]) -> Phrase:
        """Some words for a key, if it is set."""
        return say() if self[key] else ""


def switched(items: list[str], item: str) -> list[str]:
    return [other for other in items if other != item] if item in items else [*items, item]


def _cause(error: ValidationError) -> str:
    detail = error.errors()[0]
    kind, context = detail["type"], detail.get("ctx", {})
    for bound in _BOUNDS.keys() & context.keys():
        return f"that must be {_BOUNDS[bound]} {context[bound]:g}"
    if kind == "value_error":
        return str(context["error"])
    if kind.startswith(("int_", "float_", "finite_")):
        return f"that must be a {'whole ' * kind.startswith('int_')}number"
    if kind in ("missing", "too_short", "string_too_short"):
        return "the rule cannot do without that"
    return (
        f"there is room for {context['max_length']} at most"
        if "max_length" in context
        else "that does not fit here"
    )
