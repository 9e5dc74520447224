"""The application: the session, the tools and their helpers, put together."""

from collections.abc import Callable
from typing import cast

from hexaid.app.blocks import Button
from hexaid.app.desktop import WindowControls
from hexaid.app.drawer import Drawer
from hexaid.app.editor.problems import EditorStatus
from hexaid.app.editor.trying import TryingIt
from hexaid.app.full_page import FullPage
from hexaid.app.game_files import GameFiles
from hexaid.app.mail import ByPostPage, Mail
from hexaid.app.memo import Memo
from hexaid.app.opponent.animation import Animation
from hexaid.app.opponent.page import ComputerPage
from hexaid.app.opponent.seat import Opponent
from hexaid.app.playing.choice import ChoiceTool
from hexaid.app.playing.errands import Errands
from hexaid.app.playing.game_pages import ReplayPage
from hexaid.app.playing.phase_end import PhaseEnd
from hexaid.app.playing.units import UnitsTool
from hexaid.app.positions import Positions
from hexaid.app.practice.coach import Coach
from hexaid.app.practice.pages import PracticePage
from hexaid.app.prompt import PromptTool
from hexaid.app.referee.part_panels import PartPanels
from hexaid.app.referee.stands import RefereeTool
from hexaid.app.scenario_files import ScenarioFiles
from hexaid.app.score import score_of
from hexaid.app.session import Session
from hexaid.app.status import due_text, has_ended_early, phases_around
from hexaid.app.table_aid.match import MatchTool
from hexaid.app.tool import Tool
from hexaid.app.toolbox import Toolbox
from hexaid.app.tools import TOOLS
from hexaid.app.tracks import tracks
from hexaid.app.viewers import Viewers
from hexaid.files.card_lists import LIST_SUFFIXES
from hexaid.game import by_post, deployment, questions
from hexaid.game.commands.turns import NextPhase, NextTurn
from hexaid.game.pending import BindingChoice
from hexaid.game.scenario import Scenario
from hexaid.game.state import View


class Application:
    """It takes a window's gestures. `Screen` says what the window should then show."""

    def __init__(self, session: Session, window: WindowControls) -> None:
        self.session, self.window = session, window
        self.tools = Toolbox(session, TOOLS, self._make_tool, self.choose)
        self.errands, self.phase_end = Errands(session), PhaseEnd(session)
        self.mail = Mail(session, self.tools, self.choose)
        self.viewers, self.files = Viewers(session), GameFiles(session, self.tools, self.mail)
        self.coach = Coach(session, self.tools, self.choose, window)
        self.opponent = Opponent(session, self.tools, self.choose, lambda: self.tool)
        self.positions = Positions(session, self.files, self.coach, self.tools, self.choose)
        self.scenario_files = ScenarioFiles(session)
        self.editor_status = EditorStatus(
            session,
            self.scenario_files,
            lambda hex_: window.map.close_in_on(hex_),
            [
                Button("Try it", self.try_draft),
                Button("Playtest it", lambda: window.open_playtests()),
            ],
        )
        self.pinned_parts = PartPanels(session, pinned=True)
        self.due_text, self.standing = Memo(due_text), Memo(score_of)
        self.phases = Memo(phases_around)
        self.tracks = Memo(lambda view: tracks(view, session.history.done[: session.shown_actions]))
        self.drawer = Drawer(session, self.tools)
        self.public_view = Memo(lambda _: session.shown_state.view())
        self._choice, self._prompt = (
            ChoiceTool(session, self.choose),
            PromptTool(session, self.choose),
        )
        self._seen_view: View | None = None
        self._seen_choice: BindingChoice | None = None
        session.switched.connect(self._take_other_game)
        session.changed.connect(self._follow_the_game)
        session.next_wanted.connect(self.next_step)
        session.typed.connect(lambda digit: self.tool.die(digit))
        self.opponent.driver.staged.connect(self._follow_the_computer)
        self._follow_the_game()

    # Which tool has the gestures

    @property
    def tool(self) -> Tool:
        """The tool that takes the gestures. A question for dice comes before all others."""
        return self._prompt if self.session.asking else self.marking_tool

    @property
    def marking_tool(self) -> Tool:
        """The tool whose marks are on the map. A question for dice keeps its asker's."""
        if self.coach.activity and self.coach.activity.tool:
            return self.coach.activity.tool
        if not isinstance(self.tools.chosen, UnitsTool):
            return self.tools.chosen
        return self.opponent.tool or (self._choice if self._open_choice else self.tools.chosen)

    @property
    def is_editing(self) -> bool:
        return self.tools.spec.is_editor and self.tool is self.tools.chosen

    @property
    def counters(self) -> UnitsTool | RefereeTool:
        """The tool that selects and moves counters on this table."""
        return cast(UnitsTool | RefereeTool, self.tools[self.tools.here("units")])

    def choose(self, name: str) -> None:
        """Change to a tool, as the player asks."""
        spec, settings = self.tools.spec_of(name), self.session.settings
        if activity := self.coach.activity:
            if spec.in_practice == "leaves":
                self.coach.leave()
            elif activity.tool or spec.in_practice == "refused":
                self.session.tell("That is not part of this practice. Go back to your game for it.")
                return
        self.opponent.adviser.close()
        self.tools.take(name)
        self.window.show_new_tool()
        if not settings.show_answer:
            self.session.prefer(show_answer=True)
        if spec is MatchTool.spec:  # It works across the whole table.
            self.window.map.fit()
            self.session.prefer(match_offered=True)

    # Gestures

    def gesture(self, act: Callable[[], None]) -> None:
        """Pass a key on to a tool, and show what comes of it."""
        self.session.begin_gesture()
        act()
        self.session.changed.emit()

    def back(self) -> None:
        if self.session.just_answered:
            self.session.take_back_die()
        else:
            self.gesture(self.tool.back)

    def next_step(self) -> None:
        """Do what `N` does, wherever the player is."""
        session, view = self.session, self.session.view
        if self.coach.activity:
            self.coach.activity.next()
        elif self.is_editing and not view.scenario.unfinished:
            session.tell("The game waits while you edit. “Done editing” goes back to it.")
        elif self.opponent.move in ("its", "paused"):
            self.opponent.go_on()
        elif has_ended_early(view):
            session.tell("The game is decided. To play on, undo the step that decided it.")
        elif by_post.is_due_to_send(session.history):
            self.choose("by-post")
        elif self.phase_end.is_confirmed():
            if view.mode == "set-up" and not view.acting_side and questions.due(view):
                self.choose("edge")  # The edge is about to be rolled, and its flags must go out.
            if session.do(NextTurn() if session.view.mode in ("aid", "over") else NextPhase()):
                self._offer_the_next_roll()

    def pick_unit(self, unit_id: str) -> None:
        self.choose("units")
        self.gesture(lambda: self.counters.select(unit_id))

    def next_unit(self) -> None:
        self.choose("units")
        self.gesture(self.counters.select_next)
        self.go_to_selected()

    def go_to_selected(self) -> None:
        """Put the cursor on the selected unit; or, if that is still to be placed, in its zone."""
        view, unit_id, map_ = self.session.view, self.tools.chosen.selected, self.window.map
        if unit_id and (hex_ := view.units[unit_id].hex):
            map_.go_to(hex_)
        elif unit_id and view.mode == "set-up" and (zone := deployment.zone(view, unit_id)):
            map_.go_to(min(zone, key=map_.hex_cursor.distance) if map_.hex_cursor else min(zone))

    def step_replay(self, by: int) -> None:
        """Step through the replay. From outside it, that is from the present."""
        at, self.tools.name = self.session.shown_actions, ReplayPage.spec.name
        self.session.cancel()
        self.session.rewind(at + by)

    def open_library(self) -> FullPage:
        from hexaid.app.library.library_page import LibraryPage  # No start should pay for it.

        self.session.turn_to_page(page := LibraryPage(self.session))
        return page

    def open_standard_game(self) -> None:
        from hexaid.app.library.standard_page import StandardGamePage

        self.session.turn_to_page(StandardGamePage(self.session, self.opponent.play_on))

    def open_new_scenario(self) -> None:
        from hexaid.app.editor.new_scenario import NewScenarioPage

        self.session.turn_to_page(NewScenarioPage(self.session, self.choose))

    def try_draft(self) -> None:
        self.coach.begin(TryingIt)

    def take_file(self, name: str) -> None:
        """Take a dropped file: for the page in front, the card library, or the game."""
        if page := self.session.page:
            page.take_file(name)
        elif name.lower().endswith(LIST_SUFFIXES):
            self.open_library().take_file(name)
        else:
            self.positions.take_file(name)

    def take_text(self, text: str) -> None:
        (self.session.page or self.positions).take_text(text)

    def try_to_close(self) -> bool:
        """Close the game, unless that would lose some of it; then ask, and close if told to."""
        if not self.session.is_safe_to_leave():
            self.session.leave(self.window.quit)
            return False
        self.opponent.driver.stop()
        self.session.close()
        return True

    def _offer_the_next_roll(self) -> None:
        """Speak up before hexaid makes a roll for a player who has typed the others."""
        session = self.session
        may_want_it = session.view.mode == "aid" and not (session.real_dice or session.notice)
        if may_want_it and questions.coming(session.view) and session.is_throwing_own_dice:
            session.tell("The next turn begins with a roll. To throw it, set Dice to “my own”.")

    # Following the game

    def _make_tool(self, kind: type[Tool]) -> Tool:
        if kind is UnitsTool:
            return UnitsTool(self.session, self.choose, self.errands)
        if kind is ByPostPage:
            return ByPostPage(self.session, self.choose, self.mail)
        if kind is PracticePage:
            return PracticePage(self.coach)
        if kind is ComputerPage:
            return ComputerPage(self.opponent, self.files.open)
        return kind(self.session, self.choose)

    @property
    def _open_choice(self) -> BindingChoice | None:
        """The pending choice, if a person has to make it."""
        is_others = self.opponent.driver.is_due or by_post.is_opponents_move(self.session.history)
        choice = None if is_others else self.session.view.pending
        return choice if isinstance(choice, BindingChoice) else None

    def _take_other_game(self) -> None:
        self.tools.start_afresh()
        self._seen_view = self._seen_choice = None
        self._forget_places()

    def _follow_the_game(self) -> None:
        before, view = self._seen_view, self.session.view
        if view is before or (not self.session.is_replay and self.viewers.follow(before, view)):
            return
        self._seen_view = view
        if before and _is_recast(before.scenario, view.scenario):
            self.tools.forget_hexes()
            self._forget_places()
        # A new choice is brought up once; after that the player may look at other things.
        is_new = self._open_choice not in (None, self._seen_choice)
        if is_new and not isinstance(self.tools.chosen, ReplayPage):
            self.tools.name = UnitsTool.spec.name
        self._seen_choice = self._open_choice
        self.tools.leave_if_unplayable()

    def _follow_the_computer(self, scene: Animation) -> None:
        """Bring its action into view, unless the person has turned to another tool."""
        if isinstance(self.tools.chosen, UnitsTool):
            self.window.map.bring_into_view(scene.hexes)

    def _forget_places(self) -> None:
        self.window.map.hex_cursor = self.window.map.hovered = None


def _is_recast(before: Scenario, after: Scenario) -> bool:
    """Whether a hex or a kind of unit may have gone."""
    return before.map.arrangement.lies != after.map.arrangement.lies or before.kinds != after.kinds
