"""The computer's turn: think, show, record, and leave time to read.

An action is recorded only once its slide has been shown. Until then it is nothing but a scene,
which is dropped if the game changes under it.
"""

from collections.abc import Callable
from functools import partial

from hexaid.ai import solo
from hexaid.ai.computer.levels import LevelName
from hexaid.ai.computer.player import Computer
from hexaid.ai.players import Advice, formality, owed_roll
from hexaid.app.listeners import Listeners
from hexaid.app.opponent.animation import Animation
from hexaid.app.opponent.thinking import Answer, Thinker, fault_text
from hexaid.app.overlay import ActionMarks
from hexaid.app.session import Session
from hexaid.app.settings import PACES
from hexaid.dice.sources import fresh_seed
from hexaid.game.engine import Refusal, apply
from hexaid.game.history import Played
from hexaid.game.pending import DefenceChoice
from hexaid.game.questions import to_move
from hexaid.game.state import State

_FRAME_MS = 16


class Driver:
    def __init__(self, session: Session, is_held: Callable[[], bool]) -> None:
        self._session, self._is_held = session, is_held
        self.framed = Listeners[[]]()
        """Only the marks on the map have changed."""
        self.staged = Listeners[[Animation]]()
        """An action is about to be shown."""
        self.is_paused = False
        self.trouble = ""
        """Why it has stopped, if by a fault."""
        self.scene: Animation | None = None
        self._is_stepping = False
        self._skipped_turn: int | None = None
        self._state, self._seats = session.history.state, session.history.computer
        self._salt, self._players = fresh_seed(), dict[tuple[str, LevelName], Computer]()
        self._thinker, self._timer = Thinker(session.desktop), session.desktop.timer(self._tick)
        self._interval: int | None = None
        """The timer's, in milliseconds; None while it is stopped."""
        session.opened.connect(self._take_other_game)
        session.switched.connect(self._wait_for_the_person)
        session.retraced.connect(self._show_retraced)
        session.changed.connect(self._follow)
        self._wait_for_the_person()

    @property
    def is_due(self) -> bool:
        """It is the computer's move, whether or not it is paused."""
        return solo.is_computers_move(self._session.history, self._session.real_dice)

    @property
    def marks(self) -> ActionMarks | None:
        pace = self._pace if self._session.settings.motion else 0
        return self.scene.frame(pace) if self.scene else None

    def pause(self) -> None:
        """A slide that has begun is finished."""
        self.is_paused, self._is_stepping, self._skipped_turn = True, False, None
        if self._thinker.is_busy:
            self._abandon()
        self._session.changed.emit()

    def toggle(self) -> None:
        (self.play_on if self.is_paused else self.pause)()

    def play_on(self) -> None:
        self.is_paused = False
        self._clear_notice()

    def step(self) -> None:
        """One action, and then a pause."""
        if self.scene and not self.scene.has_landed:
            self._land(self.scene)
        self.is_paused, self._is_stepping = True, self.is_due
        self._clear_notice()

    def skip(self) -> None:
        """At once to the person's move; or, if nobody is playing, to the next turn."""
        self._skipped_turn = self._state.time.turn
        self.play_on()

    def stop(self) -> None:
        self._abandon()
        self._tick_every(None)

    def _clear_notice(self) -> None:
        notice, self.trouble = self._session.notice, ""
        if notice and notice.is_news:
            self._session.changed.emit()
        else:
            self._session.tell(None)

    @property
    def _pace(self) -> float:
        return PACES[self._session.settings.pace] if self._skipped_turn is None else 0

    def _tick_every(self, milliseconds: int | None) -> None:
        """Set the timer's interval; None stops it."""
        if milliseconds is None:
            self._timer.stop()
        else:
            self._timer.start(milliseconds)
        self._interval = milliseconds

    # Following the game

    def _take_other_game(self) -> None:
        self._salt = fresh_seed()

    def _wait_for_the_person(self) -> None:
        self._abandon()
        self._state, self._seats = self._session.history.state, self._session.history.computer
        self.is_paused, self.trouble = self.is_due, ""
        self._is_stepping, self._skipped_turn = False, None

    def _show_retraced(self) -> None:
        self._wait_for_the_person()
        self._session.changed.emit()

    def _follow(self) -> None:
        history, before = self._session.history, self._state
        if history.state is not before or history.computer != self._seats:
            self._abandon()
            self._state, self._seats, self.trouble = history.state, history.computer, ""
            self._show_the_rest_of_its_move(before)
        if self._interval is None and (self.scene or self.is_due):
            self._tick_every(0)

    def _show_the_rest_of_its_move(self, before: State) -> None:
        """The person's answer to defensive fire also takes the computer's unit on its way."""
        last, choice = self._session.last, before.pending
        is_answer = last and last.command and last.command.timing == "answer"
        if last and is_answer and isinstance(choice, DefenceChoice):
            done, is_its = (
                self._session.history.done,
                before.units[choice.mover].side in self._seats,
            )
            if is_its and len(done) > 1 and done[-2].state is before:
                self.scene = Animation.of(before.view(self._session.view.side), last, self._seats)

    def _abandon(self) -> None:
        """A player that has given advice which is not taken remembers a game that never was."""
        self._thinker.drop()
        self._players, self.scene = {}, None

    # Playing

    def _tick(self) -> None:
        self._tick_every(_FRAME_MS if self._pace or self._thinker.is_busy else 0)
        scene = self.scene
        if self._is_held():
            self._hold()
        elif scene and not scene.has_landed:
            self._animate(scene)
        elif not (self._thinker.is_busy or self._is_being_read):
            self._go_on()

    @property
    def _is_being_read(self) -> bool:
        return bool(self.scene and not (self.scene.is_over(self._pace) or self._is_stepping))

    def _animate(self, scene: Animation) -> None:
        if scene.is_over(self._pace):
            self._land(scene)
        else:
            self.framed.emit()

    def _go_on(self) -> None:
        if not self.is_due:
            self._rest()
        elif self._is_stepping or not self.is_paused:
            self._think()
        else:
            self._tick_every(None)

    def _hold(self) -> None:
        self._tick_every(_FRAME_MS * 10)
        if self.scene or self._thinker.is_busy:
            self._abandon()
            self.framed.emit()

    def _rest(self) -> None:
        self._tick_every(None)
        self.scene, self._is_stepping, self._skipped_turn = None, False, None
        self.framed.emit()

    def _think(self) -> None:
        state = self._state
        if not self._session.history.is_solo and self._skipped_turn != state.time.turn:
            self._skipped_turn = None
        if roll := owed_roll(state):
            self._stage(None, Advice(roll, ""))
        elif side := to_move(state):
            level = self._session.settings.level
            player = self._players.setdefault((side, level), Computer(self._salt, level))
            self._thinker.ask(partial(solo.next_move, player, state), partial(self._stage, side))
        else:
            self._stage(None, Advice(formality(state), ""))

    def _stage(self, side: str | None, answer: Answer) -> None:
        if not isinstance(answer, Advice):
            self._fail(fault_text(answer))
        elif self._is_held():
            self._abandon()
        elif isinstance(scene := self._scene_of(side, answer), str):
            self._fail(scene)
        else:
            self.scene, self._is_stepping = scene, False
            if self._pace:
                self.staged.emit(scene)
                self._session.changed.emit()
            else:
                self._land(scene)

    def _scene_of(self, side: str | None, advice: Advice) -> Animation | str:
        """What comes of the advice at the door; or what went wrong."""
        session = self._session
        own_dice = session.real_dice and session.history.is_solo
        try:
            outcome = apply(self._state, advice.command, own_dice=own_dice)
            if isinstance(outcome, Refusal):
                return f"the rules refused its “{advice.command.label}”, since {outcome.reason}"
            return Animation.of(session.view, Played.of(outcome, side, advice.why), self._seats)
        except Exception as error:
            return fault_text(error)

    def _land(self, scene: Animation) -> None:
        scene.land()
        if isinstance(scene.action, Played):
            self._state = scene.action.state
            self._tick_every(0)
            self._session.record(scene.action)
        else:
            self._session.changed.emit()

    def _fail(self, cause: str) -> None:
        self._abandon()
        self.trouble = f"The computer has stopped: {cause}. The game is kept as it was."
        self.is_paused, self._is_stepping, self._skipped_turn = True, False, None
        self._session.tell(self.trouble)
