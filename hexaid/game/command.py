"""What every command has, the list of their kinds, and their form as data."""

import importlib
import inspect
import pkgutil
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, ClassVar, Literal, Self

from pydantic import ConfigDict, TypeAdapter, ValidationError

from hexaid.errors import InputError, unknown
from hexaid.game import hiding
from hexaid.game.act import Act, require_in_play
from hexaid.game.results import Result
from hexaid.game.state import Position, State

_KINDS: dict[str, type["Command"]] = {}


class Command(ABC):
    """Something that a player does.

    A new one is a frozen dataclass in any module of `hexaid.game.commands`, with a `kind` and a
    `label`. A class that only serves others says `is_base=True` in its class line.
    """

    __pydantic_config__ = ConfigDict(extra="forbid")

    kind: ClassVar[str]
    """Its name in data. It is unique, and never changes."""
    timing: ClassVar[Literal["action", "answer", "any"]] = "action"
    """An action must wait for a pending choice; an answer settles one; the rest leave it open."""
    is_by_hand: ClassVar[bool] = False
    """It goes round the rules, so strict play refuses it."""
    is_edit: ClassVar[bool] = False
    """It changes the scenario, and so may be given while that is unfinished."""

    def __init_subclass__(cls, is_base: bool = False) -> None:
        """Register a command, and refuse one that is incomplete."""
        if parent := getattr(super(cls, cls), "kind", None):
            raise TypeError(f"{cls.__name__} would inherit the words of the command '{parent}'")
        if is_base:
            return
        lacking = [name for name, _ in inspect.getmembers(cls, _is_abstract)]
        if lacking := lacking + ["kind"] * (not hasattr(cls, "kind")):
            raise TypeError(f"the command {cls.__name__} has no {' or '.join(lacking)}")
        if (owner := _KINDS.setdefault(cls.kind, cls)) is not cls:
            raise TypeError(f"'{cls.kind}' is already the kind of {owner.__name__}")

    @property
    @abstractmethod
    def label(self) -> str:
        """What undo calls it, such as `next phase`. Saves keep it."""

    @property
    def actor(self) -> str | None:
        """The unit that acts, if one does."""
        return None

    def given_by(self, view: Position) -> str | None:
        """The side that may give it now; None if it is no one side's."""
        unit = view.units.get(self.actor or "")
        return unit.side if unit else None

    def describe(self, view: Position) -> str:
        """Word it for a button or a caption, without its actor. The view is the one before it."""
        return self.label.capitalize()

    def is_by_hand_in(self, state: State) -> bool:
        """Whether it goes round the rules in this game."""
        return self.is_by_hand

    @abstractmethod
    def run(self, act: Act) -> Result:
        """Change `act`, or raise `InputError` to refuse. What it returns is `Done.result`."""


@dataclass(frozen=True)
class Order(Command, is_base=True):
    """A command to a unit on the map, which the rules may object to."""

    unit: str

    list_place: ClassVar[int] = 100
    """Where it comes among a unit's special orders, the lowest first."""

    @classmethod
    def offers(cls, view: Position, unit_id: str) -> Iterator[Self]:
        """Yield those to list among a unit's special orders, if the rules do not object."""
        yield from ()

    def sort_key(self, view: Position) -> tuple[int, ...]:
        return (self.list_place,)

    @property
    def actor(self) -> str:
        return self.unit

    @abstractmethod
    def describe(self, view: Position) -> str:
        """Word it so that it can be told from the unit's other orders."""

    def objections(self, view: Position) -> Iterator[str]:
        """Yield the rules' reasons against it. The players at the table may overrule these."""
        yield from ()

    @abstractmethod
    def carry_out(self, act: Act) -> Result: ...

    def run(self, act: Act) -> Result:
        require_in_play(act, self.unit)
        unit = act.state.units[self.unit]
        is_secret = unit.hidden and act.state.mode == "set-up"
        for reason in self.objections(act.state.as_known_to(unit.side)):
            act.object_that(reason, unit.side if is_secret else None)
        if unit.hidden and not is_secret:
            hiding.reveal(act, self.unit)
            if act.state.units[self.unit].destroyed:  # It was a dummy.
                return None
        return self.carry_out(act)


@cache
def command_kinds() -> Mapping[str, type[Command]]:
    """Every command's class by its kind. The first call loads all of `hexaid.game.commands`."""
    package = importlib.import_module("hexaid.game.commands")
    for module in pkgutil.iter_modules(package.__path__):
        importlib.import_module(f"{package.__name__}.{module.name}")
    return _KINDS


def command_to_data(command: Command) -> dict[str, Any]:
    """Write a command as JSON values: its kind, and its fields."""
    fields = _adapter(command.kind).dump_python(_with_tuples(command), mode="json", by_alias=True)
    return {"kind": command.kind, **fields}


def command_from_data(data: Mapping[str, Any]) -> Command:
    """Read a command back, with tuples for its sequences; raise `InputError` if it is malformed."""
    fields = dict(data)
    if (kind := str(fields.pop("kind", ""))) not in command_kinds():
        raise InputError(unknown("command", kind, command_kinds()))
    try:
        command = _adapter(kind).validate_python(fields)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, (kind, *first["loc"])))
        raise InputError(f"{where}: {first['msg']}") from None
    return _with_tuples(command)


def _with_tuples(command: Any) -> Command:
    """Copy a command, with a tuple in place of each list or range."""
    tuples = {k: tuple(items) for k, items in vars(command).items() if type(items) in (list, range)}
    copy: Command = replace(command, **tuples)
    return copy


@cache
def _adapter(kind: str) -> TypeAdapter[Any]:
    return TypeAdapter(command_kinds()[kind])


def _is_abstract(member: object) -> bool:
    return getattr(member, "__isabstractmethod__", False)
