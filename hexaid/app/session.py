"""Playing the open game: commands, the real dice being asked for, undo and redo."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from hexaid.ai import solo
from hexaid.app.desktop import Desktop
from hexaid.app.full_page import FullPage
from hexaid.app.listeners import Listeners
from hexaid.app.menus import Item
from hexaid.app.open_game import Notice, OpenGame, Request, news_of
from hexaid.app.settings import Settings
from hexaid.board.arrangement import Lie
from hexaid.dice.rolls import Question
from hexaid.dice.sources import DieNeeded
from hexaid.errors import InputError
from hexaid.files.saves import Journal, Opened
from hexaid.game import by_post
from hexaid.game.command import Command
from hexaid.game.commands.sketching import SetSketch
from hexaid.game.engine import Done, Refusal, apply
from hexaid.game.history import Played
from hexaid.game.questions import to_move
from hexaid.game.withholding import hides_more
from hexaid.game.words import sentence
from hexaid.tracing.sorting import Reading

IN_REPLAY = "This is a replay. Press Esc to go back to the game."


class Session(OpenGame):
    def __init__(self, desktop: Desktop, opened: Opened | None = None) -> None:
        super().__init__(desktop, opened)
        self.settings = Settings.load()
        self.typed = Listeners[[int]]()
        """A digit that began a question is also its first answer."""
        self.typing_wanted = Listeners[[]]()
        """A tool's form should have the keyboard."""
        self.handover_wanted = Listeners[[str]]()
        self.advice_wanted = Listeners[[]]()
        self.retraced = Listeners[[]]()
        """Undo or redo has been used."""
        self.acted = Listeners[[]]()
        """An action has been added to the game, by a person or the computer."""
        self.next_wanted = Listeners[[]]()
        """A tool's button has been pressed that stands for `N`."""
        self.report_wanted = Listeners[[]]()
        self.last_read: tuple[tuple[Lie, ...], Reading] | None = None
        """What was last read from a photo, and how the sheets lay then."""
        self.page: FullPage | None = None
        """What stands in front of the game, if anything does."""
        self.opened.connect(lambda: self.turn_to_page(None))
        self.is_mid_orders = False
        """Units are waiting to move, so an answer to defensive fire is undone with their moves."""

    def turn_to_page(self, page: FullPage | None) -> None:
        if page is not self.page:
            self.page = page
            self.notice = None if page else self.notice
            self.changed.emit()

    def prefer(self, **changes: object) -> None:
        """Change some settings, for this window and for later ones."""
        self.settings = self.settings.replace(**changes)
        self.changed.emit()
        try:
            Settings.store(**changes)
        except InputError as error:
            self.tell(f"This choice will not be remembered: {error}")

    def preference(self, name: str, text: str, setting: str, value: object) -> Item:
        """A menu entry that gives a setting a value, and is ticked while it has it."""
        choose = partial(self.prefer, **{setting: value})
        return Item(name, text, choose, is_on=lambda: getattr(self.settings, setting) == value)

    @property
    def real_dice(self) -> bool:
        """Whether to ask for the player's dice in place of rolling."""
        return self.settings.real_dice

    @property
    def is_enforced(self) -> bool:
        """The rules' refusals are final."""
        has_opponent = self.history.by_post or solo.computer_sides(self.history)
        return self.is_practice or bool(has_opponent)

    @property
    def is_throwing_own_dice(self) -> bool:
        """Whatever the setting says, the last dice were real ones."""
        entries = (e for action in reversed(self.history.done) for e in reversed(action.log))
        return not self.view.strict and next((e.real for e in entries if e.dice), False)

    def do(self, command: Command, faces: Sequence[int] | None = None) -> Done | None:
        """With `faces`, or else with the dice that the player has chosen to use."""
        if faces is not None:
            return self._send(Request(command, tuple(faces)))
        return self.ask(command) if self.real_dice and not self.view.strict else self.roll(command)

    def ask(self, command: Command, faces: Sequence[int] = ()) -> Done | None:
        """With the player's dice, asking for each one beyond `faces`."""
        return self._send(Request(command, tuple(faces), is_prompted=True))

    def roll(self, command: Command) -> Done | None:
        """With generated dice, whatever the player usually uses."""
        return self._send(Request(command, None))

    def follow_up(self, command: Command) -> Done | None:
        """As `do`, for a command that undo takes back with the one before."""
        is_asked = self.real_dice and not self.view.strict
        return self._send(
            Request(command, () if is_asked else None, is_prompted=is_asked, is_follow_up=True)
        )

    def give_die(self, face: int) -> None:
        request = self._asked()
        self._send(replace(request, faces=(*(request.faces or ()), face)))

    def take_back_die(self) -> None:
        """Ask for the last die again, even if it was the one that completed the command."""
        request = self.just_answered or self._asked()
        if self.just_answered:
            self.undo()
        self._send(replace(request, faces=(request.faces or ())[:-1]))

    def roll_rest(self) -> None:
        self._send(replace(self._asked(), roll_rest=True))

    def overrule(self) -> None:
        if self.notice and self.notice.anyway:
            self._send(replace(self.notice.anyway, override=True))

    def begin_gesture(self) -> None:
        self.notice = self.just_answered = None

    def cancel(self) -> None:
        self.asking = self.just_answered = None
        self.tell(None)

    def undo(self) -> None:
        if self.asking:
            self.cancel()
        elif (actions := self.history.to_undo) and not self._is_replaying():
            if actions[0].log and not actions[0].lines(self.view.side):
                self.tell("The last step was made in secret. Only its own side can undo it.")
                return
            lines_stay = [self.history.take_back(self.is_practice) for _ in actions]
            undid = partial(Journal.undid, actions=len(actions))
            self._retraced(Journal.rewrite if any(lines_stay) else undid)

    def redo(self) -> None:
        if (count := len(self.history.to_redo)) and not self._is_replaying():
            for _ in range(count):
                self.history.redo()
            self._retraced(partial(Journal.redid, actions=count))

    def record(self, action: Played) -> None:
        """The computer plays on while the person reads. So news stays for the turn, and any other
        notice until the move changes hands.
        """
        unread, before = self.notice, self.view
        self.history.play(action)
        self._take_change(Journal.recorded)
        news = news_of(action, self.view.side)
        if unread and unread.is_news and self.view.time.turn == before.time.turn:
            news = f"{unread.text} {news}".strip()
        if news:
            self._announce(news)
        elif unread and not self.notice and to_move(self.view) == to_move(before):
            self.tell(unread.text)
        self.acted.emit()

    def _announce(self, news: str) -> None:
        """Unless there is worse to tell: that the game is not being saved."""
        if not self.notice:
            self.notice = Notice(news, is_news=True)
            self.changed.emit()

    def _retraced(self, write: Callable[[Journal], None]) -> None:
        self._take_change(write)
        self.retraced.emit()

    def _as_asked(self, need: DieNeeded) -> Question:
        """The question, without what it is about if that is a secret from the viewer."""
        if self.view.may_know(need.secret_of):
            return need.question
        owner = self.view.scenario.sides.get(need.secret_of or "")
        who = f"the {owner.name}" if owner else "the referee"
        return need.question._replace(prompt=f"A secret roll. Only {who} may see this.")

    def _asked(self) -> Request:
        assert self.asking
        return self.asking[0]

    def _is_replaying(self) -> bool:
        if self._rewound is not None:
            self.tell(IN_REPLAY)
        return self._rewound is not None

    def _send(self, request: Request) -> Done | None:
        is_sketch = isinstance(request.command, SetSketch)
        if self.is_practice and (request.command.is_edit or (self._is_frozen and not is_sketch)):
            self.tell("That cannot be changed in this practice.")
            return None
        if not is_sketch and self._is_replaying():
            return None
        reason = solo.against_giving(self.history, request.command)
        if not request.is_follow_up:
            reason = reason or by_post.against_giving(self.history, request.command)
        if reason:
            self.asking = None
            self.tell(reason)
            return None
        try:
            outcome = apply(
                self.history.state,
                request.command,
                request.faces,
                roll_rest=request.roll_rest,
                override=request.override,
                own_dice=self.real_dice,
            )
        except DieNeeded as need:
            self.asking = request, self._as_asked(need)
            self.tell(None)
            return None
        if isinstance(outcome, Refusal):
            if not request.faces:  # A wrong die is asked for again; a refused command is not.
                self.asking = None
            can_override = outcome.can_override and not self.is_enforced
            self.notice = Notice(sentence(outcome.reason), request if can_override else None)
            self.changed.emit()
            return None
        rewound = self._rewound
        is_answer = self.is_mid_orders and request.command.timing != "action"
        outcome = self.history.play(
            replace(outcome, is_follow_up=request.is_follow_up or is_answer)
        )
        if has_hidden := hides_more(self.view.scenario, outcome.state.scenario):
            self.history.keep_past_secret()
        self._take_change(Journal.rewrite if has_hidden else Journal.recorded)
        self.rewind(rewound)
        if (
            request.is_prompted
            and request.faces
            and not (request.roll_rest or outcome.is_follow_up)
        ):
            self.just_answered = request
        if news := news_of(outcome, self.view.side):
            self._announce(news)
        self.acted.emit()
        return outcome
