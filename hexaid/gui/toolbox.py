"""The tools, and which of them has the gestures."""

from collections.abc import Callable

from hexaid.game.pending import DefenceChoice, InitiativeChoice
from hexaid.gui.session import Session
from hexaid.gui.tools.base import Tool
from hexaid.gui.tools.choice import ChoiceTool
from hexaid.gui.tools.dice import DiceTool
from hexaid.gui.tools.edge import EdgeTool
from hexaid.gui.tools.game_pages import ForcesPage, ReplayPage, ScorePage
from hexaid.gui.tools.match import MatchTool
from hexaid.gui.tools.move import MoveTool
from hexaid.gui.tools.pages import HelpPage, RulingsPage
from hexaid.gui.tools.prompt import PromptTool
from hexaid.gui.tools.selection import Selection
from hexaid.gui.tools.sight import SightTool
from hexaid.gui.tools.units import UnitsTool

_OTHERS: dict[str, type[Tool]] = {
    "sight": SightTool,
    "move": MoveTool,
    "dice": DiceTool,
    "edge": EdgeTool,
    "rulings": RulingsPage,
    "match": MatchTool,
    "help": HelpPage,
    "forces": ForcesPage,
    "score": ScorePage,
    "replay": ReplayPage,
}


class Toolbox:
    """One game's tools. A question for dice, or a pending choice, comes before the chosen one."""

    def __init__(self, session: Session, choose: Callable[[str], None]) -> None:
        self._session = session
        self._prompt, self._choice = PromptTool(session, choose), ChoiceTool(session, choose)
        self._seen_choice: object = None
        self.units = UnitsTool(session, choose)
        self.by_name = {name: kind(session, choose) for name, kind in _OTHERS.items()}
        self.by_name["units"] = self.units
        self.name = "sight" if session.view.mode == "aid" else "units"

    @property
    def active(self) -> Tool:
        return self._prompt if self._session.asking else self.marking

    @property
    def marking(self) -> Tool:
        """The one whose marks are on the map. A question for dice keeps its asker's."""
        return (
            self._choice if self._open_choice and self.name == "units" else self.by_name[self.name]
        )

    @property
    def selection(self) -> Selection | None:
        return self.units.selection if self.name == "units" else None

    def choose(self, name: str) -> None:
        self.name = name
        self._session.rewind(None)
        self.by_name[name].start()
        self._session.cancel()

    def follow_the_game(self) -> None:
        """A new choice is brought up once; after that the player may look at other things."""
        if self._open_choice not in (None, self._seen_choice) and self.name != "replay":
            self.name = "units"
        self._seen_choice = self._open_choice

    def step_replay(self, by: int) -> None:
        """From outside the replay, it steps from the present."""
        at = self._session.shown_actions
        self.name = "replay"
        self._session.cancel()
        self._session.rewind(at + by)

    @property
    def _open_choice(self) -> DefenceChoice | InitiativeChoice | None:
        choice = self._session.view.pending
        return choice if isinstance(choice, DefenceChoice | InitiativeChoice) else None
