"""Smoke with density dice: over an area, or from the north to a rolled depth past the stream."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Annotated, Any, ClassVar, Literal, get_args

from pydantic import Field

from hexaid.board.board import Board
from hexaid.board.terrain import Needs
from hexaid.errors import unknown
from hexaid.geometry.hexes import Hex
from hexaid.geometry.names import NamedHex
from hexaid.model.log import Entry
from hexaid.model.references import AreaId
from hexaid.model.rulings import Switches
from hexaid.rules.parts.base import Event, Part, Scene, news
from hexaid.rules.parts.setting import Setting
from hexaid.rules.parts.timed_roll import TimedRoll
from hexaid.schema import AnyCase, Count, Frozen, Id, Problem

Stage = Literal["full", "thinning", "gone"]
STAGES: tuple[Stage, ...] = get_args(Stage)

Face = Annotated[int, Field(ge=1, le=6)]
Limit = Annotated[Count | Literal["automatic"], AnyCase]


class Thickness(Frozen):
    """What the smoke does at one stage."""

    move_roll: Needs
    limits: Annotated[tuple[Limit, ...], Field(min_length=1, max_length=8)]
    """The highest sum of density that can be seen through, from range 0 up."""


class BlindFire(Frozen):
    range: Count
    penalty: Count
    """Taken off each attack die."""


class FileEdge(Frozen):
    """How far the smoke runs beyond the stream in one file."""

    depth: Annotated[int, Field(ge=1, le=99)]
    face: Face | None = None
    """The die that gave this depth; None if it was set by hand."""


class SmokeState(Frozen):
    kind: Literal["smoke"] = "smoke"
    edge: dict[int, FileEdge] = Field(default_factory=dict)
    """By file, from 1 up."""
    density: dict[NamedHex, Face] = Field(default_factory=dict)
    gone: bool = False


@dataclass(frozen=True)
class Cloud:
    """The smoke as it lies now."""

    stage: Stage
    thickness: Thickness
    hexes: frozenset[Hex]
    density: Mapping[Hex, int]
    undecided: frozenset[Hex]
    """Hexes that count as clear only because their file's edge is not rolled yet."""

    @cached_property
    def deepest(self) -> int:
        """The most smoky steps that a line can be seen through."""
        return len(self.thickness.limits)

    def density_in(self, hex_: Hex) -> int | None:
        """0 outside the cloud, and None where the die is not down yet."""
        return self.density.get(hex_) if hex_ in self.hexes else 0


class Smoke(Part[SmokeState]):
    SWITCHES: ClassVar[Switches] = {
        "outside-cloud": ("last-limit", "by-range", "by-depth", "table-only"),
        "after-thinning": ("gone", "stays"),
        "defensive-fire-in-smoke": ("roll", "never"),
    }

    kind: Literal["smoke"] = "smoke"
    thins_with: Id
    """The timed roll whose track is `full, thinning`."""
    area: AreaId | None = None
    """Where it lies, if it has no rolled edge."""
    edge_depths: tuple[Annotated[int, Field(ge=1, le=99)], ...] = ()
    """The depth for each face of the edge die."""
    full: Thickness
    thinning: Thickness
    move_penalty: Annotated[int, Field(ge=0, le=9)]
    """What a failed movement roll adds to the step."""
    facing_roll: Needs
    blind_fire: BlindFire

    def start(self) -> SmokeState:
        return SmokeState()

    def fits(self, state: SmokeState) -> bool:
        return all(edge.depth in self.edge_depths for edge in state.edge.values())

    def face_for(self, edge: FileEdge) -> int:
        """The die that gave a file its depth; if set by hand, the highest that would have."""
        return edge.face or 6 - self.edge_depths[::-1].index(edge.depth)

    def stage(self, state: SmokeState, setting: Setting) -> Stage:
        if state.gone:
            return "gone"
        return "thinning" if setting.fact_of(self.thins_with, setting).number else "full"

    def cloud(self, state: SmokeState, setting: Setting) -> Cloud | None:
        # The stream can have a gap only while the map is being edited.
        is_placed = self.area or setting.board.has_banks
        if (stage := self.stage(state, setting)) == "gone" or not is_placed:
            return None
        hexes = self._hexes(state, setting, min)
        return Cloud(
            stage=stage,
            thickness=self.full if stage == "full" else self.thinning,
            hexes=hexes,
            density={hex_: face for hex_, face in state.density.items() if hex_ in hexes},
            undecided=self._hexes(state, setting, max) - hexes,
        )

    def _hexes(
        self, state: SmokeState, setting: Setting, unrolled: Callable[[Sequence[int]], int]
    ) -> frozenset[Hex]:
        """`unrolled` picks the depth of a file that has no die yet."""
        if self.area:
            return setting.area(self.area)
        depths = tuple((file, edge.depth) for file, edge in state.edge.items())
        return _covered(setting.board, depths, unrolled(self.edge_depths))

    def unrolled_files(self, state: SmokeState, board: Board) -> list[int]:
        return [] if self.area else [file for file in edge_files(board) if file not in state.edge]

    def due(self, state: SmokeState, setting: Setting) -> str | None:
        if state.gone or not self.unrolled_files(state, setting.board):
            return None
        return "Roll the smoke's southern edge"

    def coming(self, state: SmokeState, setting: Setting) -> str | None:
        return "The smoke lifts" if self._lifts(state, setting) else None

    def on(self, event: Event, state: SmokeState, scene: Scene) -> SmokeState:
        if event != "turn-end":
            return state
        if state.density:
            scene.say(Entry.of("The density dice are wiped.", gist=""))
        if lifts := self._lifts(state, scene.setting):
            scene.say(news("The last of the smoke blows away."))
        return state.replace(density={}, gone=state.gone or lifts)

    def _lifts(self, state: SmokeState, setting: Setting) -> bool:
        is_thin = self.stage(state, setting) == "thinning"
        return is_thin and setting.rulings["after-thinning"] == "gone"

    def problems(self, parts: Mapping[str, Part[Any]], sides: Collection[str]) -> Iterator[Problem]:
        if len(self.edge_depths) != (0 if self.area else 6):
            yield Problem((), "smoke needs either an 'area', or six 'edge-depths'")
        rolls = {name: part for name, part in parts.items() if isinstance(part, TimedRoll)}
        if self.thins_with not in rolls:
            yield Problem(("thins-with",), unknown("timed roll", self.thins_with, rolls))
        elif rolls[self.thins_with].track != STAGES[:2]:
            yield Problem(("thins-with",), "that timed roll's track must be [full, thinning]")


def edge_files(board: Board) -> range:
    """The files in the order that their edge dice are rolled: east to west."""
    return range(board.last_file, 0, -1)


@lru_cache(maxsize=8)
def _covered(
    board: Board, depths: tuple[tuple[int, int], ...], unrolled_depth: int
) -> frozenset[Hex]:
    last_rows = {}
    for file, bank_row in board.bank_rows.items():
        # File 0 is only half hexes: it shares file 1's roll, and counts from the same stream.
        stream_row = max(bank_row, board.bank_rows[max(file, 1)])
        last_rows[file] = stream_row + dict(depths).get(max(file, 1), unrolled_depth)
    return frozenset(
        hex_ for hex_ in board.terrain if board.row(hex_) <= last_rows[board.file(hex_)]
    )
