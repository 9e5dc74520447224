"""The kinds of part that a scenario is assembled from."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from hexaid.errors import InputError, unknown
from hexaid.rules.parts.base import NoState
from hexaid.rules.parts.combat import Combat
from hexaid.rules.parts.ford import Ford
from hexaid.rules.parts.score import Score
from hexaid.rules.parts.smoke import Smoke, SmokeState
from hexaid.rules.parts.timed_roll import TimedRoll, TimedRollState

_KINDS = [kind.model_fields["kind"].default for kind in (Smoke, TimedRoll, Ford, Combat, Score)]


def _with_known_kind(value: object) -> object:
    if not isinstance(value, dict):
        return value
    if (kind := str(value.get("kind", "")).strip().lower()) not in _KINDS:
        raise InputError(unknown("kind of part", kind, _KINDS))
    return value | {"kind": kind}


AnyPart = Annotated[
    Smoke | TimedRoll | Ford | Combat | Score,
    Field(discriminator="kind"),
    BeforeValidator(_with_known_kind),
]
AnyPartState = Annotated[SmokeState | TimedRollState | NoState, Field(discriminator="kind")]
