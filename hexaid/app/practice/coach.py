"""Practice beside the player's game: which activity is under way, and how they are doing."""

from collections.abc import Callable, Iterator
from functools import cached_property

from hexaid.app.blocks import Block, Button, Buttons
from hexaid.app.desktop import WindowControls
from hexaid.app.overlay import Overlay
from hexaid.app.session import Session
from hexaid.app.tool import Tool
from hexaid.app.toolbox import Toolbox
from hexaid.files.practice import course_for, load_progress, update_progress
from hexaid.practice.course import Course
from hexaid.practice.progress import Progress


class Activity:
    """A lesson, some drills or the sandbox, with a panel of its own beside the usual tools."""

    title = ""
    next_text = ""
    """What the bar's main button says, if not the usual."""
    way_back = "Back to my game"
    shows_turn = False
    """The bar has the turn, as in a game, and not its title."""
    tool: Tool | None = None
    """One that takes the place of all the others."""

    def __init__(self, coach: "Coach") -> None:
        self.coach, self.session = coach, coach.session

    @cached_property
    def course(self) -> Course:
        return course_for(self.session.game.state)

    def again(self) -> None:
        """Set its position up afresh."""
        raise NotImplementedError

    def next(self) -> None:
        raise NotImplementedError

    def finish(self) -> None:
        """The player has left it, and is back in their own game."""

    def blocks(self) -> Iterator[Block]:
        """What the coach's panel says."""
        raise NotImplementedError

    def marked(self, overlay: Overlay) -> Overlay:
        return overlay

    def invitation(self) -> str:
        """What a post says in place of a code, since no code opens on the practice board."""
        return f"This is from the {self.title.lower()}, under Practice (F4) in hexaid."


class Coach:
    def __init__(
        self,
        session: Session,
        tools: Toolbox,
        choose: Callable[[str], None],
        window: WindowControls,
    ) -> None:
        self.session, self.tools, self.choose, self.window = session, tools, choose, window
        self.activity: Activity | None = None
        self.progress = load_progress()
        session.opened.connect(self._forget)

    def begin(self, make: Callable[["Coach"], Activity]) -> None:
        with self.session.telling():
            self.activity = make(self)
            self.activity.again()
            self.window.show_new_tool()

    def again(self) -> None:
        if self.activity:
            self.activity.again()

    def leave(self) -> None:
        activity = self.activity
        self._forget()
        self.session.resume_game()
        if activity:
            activity.finish()

    def record(self, change: Callable[[Progress], Progress]) -> None:
        self.progress = change(self.progress)
        with self.session.telling():
            self.progress = update_progress(change)
        self.session.changed.emit()

    def blocks(self) -> list[Block]:
        if not self.activity:
            return []
        return [*self.activity.blocks(), Buttons([Button(self.activity.way_back, self.leave)])]

    def _forget(self) -> None:
        self.activity = None
