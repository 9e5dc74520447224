"""Rulings: what hexaid does where a text is silent or unclear."""

from collections.abc import Mapping

from pydantic import Field

from hexaid.schema import Frozen, Id

Choices = Mapping[str, str]
"""The option in force for each ruling that has a switch."""

Switches = Mapping[str, tuple[str, ...]]
"""The rulings that some rule reads, and the options that it understands."""


class Ruling(Frozen):
    title: str
    text: str
    options: dict[Id, str] = Field(default_factory=dict)
    """What each setting of its switch means. The first is the default."""

    @property
    def default(self) -> str:
        return next(iter(self.options))
