"""The numbers of firing and stacking. A scenario without this part leaves combat to the players."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from hexaid.board.terrain import Needs
from hexaid.model.rulings import Switches
from hexaid.rules.parts.base import Stateless
from hexaid.schema import Count, Format


class Combat(Stateless):
    SWITCHES: ClassVar[Switches] = {"stacking": ("3", "2")}

    kind: Literal["combat"] = "combat"
    format: Format = 1
    soldier_cover: Needs
    vehicle_cover: Needs
    impaired_penalty: Count
    """Off the defence, and off each die, of a unit that is disrupted or damaged or both."""
    improved_medium_range: Count
    spotter_range: Count
    flame_sixes: Annotated[int, Field(ge=1)]
    salvo_at_soldiers: Count
    salvo_at_vehicles: Count
    demolition_roll: Needs
