"""Writing an ability of one's own, from the mechanisms that hexaid's are made of."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice

from pydantic import ValidationError

from hexaid.app.blocks import Block, Button, Buttons, Form, FormField, Text
from hexaid.app.library.shelf import Shelf
from hexaid.app.session import Session
from hexaid.errors import InputError
from hexaid.files import library
from hexaid.files.validation import cause_of_detail
from hexaid.game.words import sentence
from hexaid.model.abilities import MOST_RATING, Ability, Aura, ability_key, split_ability
from hexaid.model.mechanisms import meanings

_WHO: dict[str, tuple[str, Aura | None]] = {
    "": ("the unit itself", None),
    "soldiers": ("adjacent friendly soldiers", Aura(to=("soldier",))),
    "vehicles": ("friendly vehicles within 2 hexes", Aura(within=2, to=("vehicle",))),
    "army": ("all friendly units", Aura(within="army")),
    "enemies": ("adjacent enemy soldiers", Aura(to=("soldier",), enemies=True)),
}
_CONDITIONS = {"when": "When", "and": "And when", "unless": "Unless"}


class WritingAbility:
    def __init__(
        self, session: Session, shelf: Shelf, name: str, amount: str, close: Callable[[], None]
    ) -> None:
        self._session, self._shelf, self._name, self._close = session, shelf, name, close
        self._values = {"name": name, "does": "dice", "amount": amount}
        own = (a for a in shelf.own.abilities if ability_key(a.name) == ability_key(name))
        if old := next(own, None):
            self._values |= _values_of(old)
        self._is_known = old is not None

    def blocks(self) -> Iterator[Block]:
        does, conditions = meanings()["mechanisms"], [("", "–"), *meanings()["conditions"].items()]
        amount = self._field("N is", "amount", hint="a number, or X for the card's")
        yield Text("An ability of your own", "heading")
        yield Form(
            [
                self._field("Name", "name"),
                self._field("Effect", "does", list(does.items())),
                *([amount] if self._takes_amount else []),
                self._field("For", "who", [(key, text) for key, (text, _) in _WHO.items()]),
                *(self._field(label, key, conditions) for key, label in _CONDITIONS.items()),
            ]
        )
        yield Text(self._says.replace("{X}", "X"))
        if self._takes_amount:
            yield Text("X stands for the number after its name on a card.", "quiet")
        forget = [Button("Forget it", partial(self._store, None))] * self._is_known
        yield Buttons([Button("Save", self._save, True), *forget, Button("Cancel", self._close)])
        yield Text(
            "Every card that lists this name plays it, and takes it into its games.", "quiet"
        )

    def _field(
        self, label: str, key: str, options: Sequence[tuple[str, str]] = (), hint: str = ""
    ) -> FormField:
        def commit(text: str) -> None:
            self._values[key] = text.strip()
            self._session.tell(None)

        return FormField(label, self._values.get(key, ""), commit, options, hint)

    @property
    def _takes_amount(self) -> bool:
        return re.search(r"\bN\b", meanings()["mechanisms"][self._values["does"]]) is not None

    @property
    def _says(self) -> str:
        values, conditions = self._values, meanings()["conditions"]
        amount = values["amount"].upper().lstrip("+").replace("X", "{X}")
        text = meanings()["mechanisms"][values["does"]]
        text = re.sub(r"\bN\b", lambda _: amount, text).replace("+-", "−")
        text = re.sub(r"^1 more dice", "1 more die", text)
        leads = {
            "when": " when",
            "and": " and" if values.get("when") else " when",
            "unless": ", unless",
        }
        text += "".join(
            f"{lead} {conditions[values[k]]}" for k, lead in leads.items() if values.get(k)
        )
        who = values.get("who")
        return sentence(f"For {_WHO[who][0]}: {text[:1].lower()}{text[1:]}" if who else text)

    def _save(self) -> None:
        with self._session.telling():
            self._store(self._ability())

    def _ability(self) -> Ability:
        values = self._values
        name, amount = values["name"], values["amount"] if self._takes_amount else "yes"
        if not ability_key(name) or "," in name or split_ability(name)[1]:
            raise InputError("it needs a name, with no comma, and no number at its end")
        if not re.fullmatch(r"(?i)yes|[-−]?x|[-−+]?[0-9]{1,2}", amount):
            raise InputError(f"N must be a whole number up to {MOST_RATING}, or X")
        try:
            return Ability.model_validate(
                {
                    "name": name,
                    "says": self._says,
                    "does": {values["does"]: amount},
                    "when": list(filter(None, (values.get("when"), values.get("and")))),
                    "unless": list(filter(None, [values.get("unless")])),
                    "aura": _WHO[values.get("who", "")][1],
                    "refusal": f"is barred by {name}" * values["does"].startswith("cannot-"),
                }
            )
        except ValidationError as error:
            raise InputError(cause_of_detail(error.errors()[0], "N")) from None

    def _store(self, ability: Ability | None) -> None:
        with self._session.telling():
            library.set_ability(self._name, ability)
            self._shelf.read_cards()
            self._close()


def _values_of(ability: Ability) -> dict[str, str]:
    values = dict[str, str](zip(("when", "and"), ability.when, strict=False))
    values |= dict(zip(("unless",), ability.unless, strict=False))
    for does, amount in islice(ability.does.items(), 1):
        values |= {"does": does, "amount": str(amount)}
    return values | {"who": next((k for k, (_, aura) in _WHO.items() if aura == ability.aura), "")}
