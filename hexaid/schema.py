"""The base of everything that a file describes."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, NamedTuple, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field


class Frozen(BaseModel):
    """An immutable record. Its keys are written `like-this` in files."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        alias_generator=lambda name: name.replace("_", "-"),
        populate_by_name=True,
        defer_build=True,
    )

    def replace(self, **changes: Any) -> Self:
        """A changed copy. Unlike `model_copy`, it leaves cached properties behind."""
        return self.model_construct(**(self.field_values() | changes))

    def field_values(self) -> dict[str, Any]:
        return {name: self.__dict__[name] for name in type(self).model_fields}


def _fold_case(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


AnyCase = BeforeValidator(_fold_case)
Id = Annotated[str, AnyCase, Field(min_length=1)]
Count = Annotated[int, Field(ge=0, le=10_000)]

AS_TYPED = "as typed"
"""The context in which a record is dumped as a person would type it."""

KeyPath = tuple[str | int, ...]


class Problem(NamedTuple):
    """A fault that shows only when values are compared, and the keys that lead to it."""

    path: KeyPath
    cause: str


def within(path: KeyPath, problems: Iterable[Problem]) -> Iterator[Problem]:
    """The problems of a nested record, as seen from the record that holds it."""
    return (Problem(path + problem.path, problem.cause) for problem in problems)
