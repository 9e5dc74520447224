"""Who wins, and when the game ends early."""

from collections.abc import Collection, Iterator, Mapping
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from hexaid.errors import InputError
from hexaid.model.forces import Side
from hexaid.model.references import Condition, SideId
from hexaid.rules.parts.base import Event, Part, Scene, Watchful, news
from hexaid.rules.parts.panels import PanelButton, PanelLine, PanelTable
from hexaid.rules.parts.setting import Setting
from hexaid.schema import Frozen, Id, Problem

BY_POINTS, DRAW = "The points decide", "A draw"


class ResultRow(Frozen):
    when: Condition = ""
    winner: SideId | None = None
    text: str = ""
    """With none, it says that the winner wins."""
    at_once: bool = False
    """It ends the game as soon as it is the first row that holds."""

    def wording(self, sides: Mapping[str, Side]) -> str:
        return self.text or f"The {sides[str(self.winner)].name} win"


class ResultState(Frozen):
    kind: Literal["result"] = "result"
    text: str = ""
    """Settled as the game ends, with nothing hidden. If it cannot be, the players are asked."""
    winner: Id | None = None


class Result(Watchful[ResultState]):
    IS_SINGLE: ClassVar[bool] = True

    kind: Literal["result"] = "result"
    name: str = "If the game ended now"
    rows: Annotated[tuple[ResultRow, ...], Field(min_length=1)]
    """The first that holds is the result."""
    text: str = ""

    def start(self) -> ResultState:
        return ResultState()

    def on(self, event: Event, state: ResultState, scene: Scene) -> ResultState:
        if event == "game-end":
            return self._settled(scene.setting)
        if event == "change" and scene.setting.is_playing:
            if (verdict := self._verdict(scene.setting)) and verdict.at_once:
                scene.end_game()
            return ResultState()  # The players may have gone on past the end.
        if self._is_asked(state, scene.setting) and (text := self._sure_text(scene.setting)):
            scene.say(news(f"{text}."))
            return self._settled(scene.setting)
        return state

    def settles_result(self, action: str) -> bool:
        return True

    def press(self, action: str, state: ResultState, scene: Scene) -> ResultState:
        winners = self._winners(scene.setting)
        if not (self._is_asked(state, scene.setting) and action in winners):
            raise InputError("hexaid is not asking for that result")
        scene.say(news(f"By the players' count: {action}."))
        return ResultState(text=action, winner=winners[action])

    def leaves_it_to_points(self, state: ResultState, setting: Setting) -> bool:
        return (state.text or self._sure_text(setting)) == BY_POINTS

    def standing(self, state: ResultState, setting: Setting) -> str:
        """A sentence: who has won, or would; or why that is not known."""
        if setting.is_over:
            return f"{state.text or 'The result depends on stands that are only on the table'}."
        if text := self._sure_text(setting):
            return f"{self.name}: {text}."
        where = "cannot be seen from here" if setting.unseen else "are not on the map"
        return f"Who is winning depends on stands that {where}."

    def _verdict(self, setting: Setting) -> ResultRow | None:
        """The first row that holds. None if stands that hexaid does not know of could change it."""
        doubtful = set()
        for row in (*self.rows, ResultRow(text=BY_POINTS if setting.has_points else "No result")):
            if (truth := setting.truth(row.when)) is None:
                doubtful.add(row.wording(setting.sides))
            elif truth:
                # A row that ends the game does so whatever the rows before it might have said.
                return row if row.at_once or doubtful <= {row.wording(setting.sides)} else None
        return None

    def _sure_text(self, setting: Setting) -> str:
        return self._settled(setting).text

    def _settled(self, setting: Setting) -> ResultState:
        if not (verdict := self._verdict(setting)):
            return ResultState()
        return ResultState(text=verdict.wording(setting.sides), winner=verdict.winner)

    def _is_asked(self, state: ResultState, setting: Setting) -> bool:
        return setting.is_over and not state.text

    def _winners(self, setting: Setting) -> dict[str, str | None]:
        """By the words of each result."""
        return {row.wording(setting.sides): row.winner for row in self.rows}

    def is_shown(self, state: ResultState, setting: Setting) -> bool:
        return self._is_asked(state, setting) or super().is_shown(state, setting)

    def lines(self, state: ResultState, setting: Setting) -> Iterator[PanelLine | PanelTable]:
        if self._is_asked(state, setting):
            actions = [PanelButton(text, text) for text in self._winners(setting)]
            yield PanelLine(
                "Result:", "count the stands on the table, or say who won.", actions, True
            )
        elif state.text or (text := self._sure_text(setting)):
            yield PanelLine("Result:" if state.text else f"{self.name}:", f"{state.text or text}.")
        else:
            yield PanelLine("So far:", self.standing(state, setting))

    def summary(self, setting: Setting) -> Iterator[str | PanelTable]:
        if self.text:
            yield self.text

    def problems(self, parts: Mapping[str, Part[Any]], sides: Collection[str]) -> Iterator[Problem]:
        for index, row in enumerate(self.rows):
            if not (row.text or row.winner):
                yield Problem(("rows", index), "a row needs a 'winner' or a 'text'")
