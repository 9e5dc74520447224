"""Every state that a game has been in, one for each gesture."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from hexaid.game.commands.revise import Revise
from hexaid.game.engine import Done
from hexaid.game.state import State
from hexaid.game.withholding import hides_more
from hexaid.model.forces import REFEREE
from hexaid.model.log import Entry
from hexaid.schema import Count, Frozen, Id

NEW_DICE = "This game was reopened from a posted position, so its dice are new."
SEEN_DICE = "This game was reopened after another copy went on with the same dice to come."
COPY_DICE = "This game is a copy of one that was open in another window, so its dice are new."


@dataclass(frozen=True)
class Played(Done):
    """An action of the computer's."""

    side: str | None = None
    """None if it only took the game through a phase that nobody owns."""
    why: str = ""

    @classmethod
    def of(cls, action: Done, side: str | None, why: str) -> "Played":
        return cls(**vars(action), side=side, why=why)


def reason_for(action: Done) -> str:
    """Why the computer did it; nothing if a person did."""
    return action.why if isinstance(action, Played) else ""


class Correspondence(Frozen):
    """How far a game by post has got."""

    game: str
    """A random name, which both players' copies have."""
    side: Id
    """The one that this copy plays."""
    number: Count = 0
    """Of the last turn that was sent or received."""
    token: str = ""
    """That turn's random name, which the reply must give."""
    replied_to: str = ""
    """The one that it gave."""
    is_waiting: bool = False
    """That turn was sent from here."""
    since: Count = 0
    shared: Count = 0
    """That turn has the actions from `since` up to here. None before here can be undone."""


class History:
    def __init__(self, start: State, is_posted: bool = False, computer: Iterable[str] = ()) -> None:
        self.start = start
        self.is_posted = is_posted
        """It begins at a position that was opened from a post."""
        self.computer = frozenset(computer)
        """The sides that the computer plays. That is no part of a position, so undo leaves it."""
        self.by_post: Correspondence | None = None
        self.done: list[Done] = []
        self.undone: list[Done] = []
        """What redo would bring back, the next one last."""

    @property
    def state(self) -> State:
        return self.done[-1].state if self.done else self.start

    def up_to(self, actions: int) -> "History":
        """As it was after so many of its actions."""
        earlier = History(self.start)
        earlier.done = self.done[:actions]
        return earlier

    def states(self) -> list[State]:
        """Every one that undo and redo can reach, in order."""
        return [self.start, *(action.state for action in [*self.done, *reversed(self.undone)])]

    def log(self, side: str | None = None) -> list[Entry]:
        """The lines that a side may read; by default, those that everybody may."""
        return [entry for action in self.done for entry in action.lines(side)]

    def record(self, action: Done) -> None:
        if len(self.done) > 1:
            self.done[-2].state.drop_cached()  # They would be half of a long game's memory.
        self.done.append(action)
        self.undone.clear()

    def play(self, action: Done) -> Done:
        """Record a new action. The first generated roll after a post says that its dice are new."""
        if self.is_posted and _rolls(action) and not any(map(_rolls, self.done)):
            line = Entry(text=NEW_DICE, turn=self.state.time.turn)
            action = replace(action, log=(line, *action.log))
        self.record(action)
        return action

    def keep_past_secret(self) -> None:
        """Leave the edits so far to the referee, and all else if play has not begun.

        The last of them has hidden a side, whose forces and places they may tell.
        """
        is_all = self.state.mode in ("aid", "set-up")
        for index, action in enumerate(self.done):
            if is_all or action.label == Revise.label:
                log = tuple(entry.replace(secret_of=REFEREE) for entry in action.log)
                self.done[index] = replace(action, log=log)

    def first_shown(self, side: str | None) -> int:
        """How many actions a viewer may not look behind, since an edit then hid a side."""
        scenarios = [state.scenario for state in (self.start, *(a.state for a in self.done))]
        hidings = (n for n, pair in enumerate(pairwise(scenarios), 1) if hides_more(*pair))
        return 0 if side == REFEREE else max(hidings, default=0)

    def dice_notes(self) -> list[str]:
        """What the log says of where the game's dice come from, which every post must say too."""
        texts = {entry.text for entry in self.log()}
        return [note for note in (NEW_DICE, SEEN_DICE, COPY_DICE) if note in texts]

    def reseed(self, seed: int) -> None:
        """Give a copy of a game dice of its own, even after an undo, and say so in the log."""

        def with_seed(state: State) -> State:
            return state.replace(luck=state.luck.replace(seed=seed))

        self.start = with_seed(self.start)
        for actions in (self.done, self.undone):
            actions[:] = [replace(action, state=with_seed(action.state)) for action in actions]
        self.note(COPY_DICE)

    def note(self, text: str) -> None:
        """Add a line that no undo takes away, unless the log ends with it already."""
        if not (self.done and any(entry.text == text for entry in self.done[-1].log)):
            line = Entry(text=text, is_permanent=True, turn=self.state.time.turn)
            self.done.append(Done(self.state, (line,), "a note"))

    def undo(self) -> None:
        self.undone.append(self.done.pop())

    @property
    def is_solo(self) -> bool:
        """A person is playing the computer."""
        return len({side in self.computer for side in self.state.scenario.sides}) == 2

    @property
    def undoable(self) -> Done | None:
        """The action that a player's undo goes back to before."""
        return next(iter(self.to_undo), None)

    @property
    def to_undo(self) -> list[Done]:
        """What a player's undo takes back: one action, and whatever the computer did after it."""
        found: list[Done] = []
        own = self.done[self.by_post.shared :] if self.by_post else self.done
        for action in (action for action in reversed(own) if not action.is_note):
            found.insert(0, action)
            if not self._is_reply(action):
                return found
        return []

    @property
    def to_redo(self) -> list[Done]:
        """What a player's redo brings back, likewise."""
        return [*self.undone[-1:], *takewhile(self._is_reply, reversed(self.undone[:-1]))]

    def _is_reply(self, action: Done) -> bool:
        return action.is_follow_up or (isinstance(action, Played) and self.is_solo)

    def take_back(self, is_practice: bool = False) -> bool:
        """Undo, as a player does. Returns whether any line stays.

        A reveal leaves a permanent line, and outside practice so does a generated roll.
        """
        kept: list[Done] = []
        while self.done[-1].is_note:
            kept.insert(0, self.done.pop())
        self.undo()
        standing = [*takewhile(lambda action: action.is_note, reversed(self.done)), *kept]
        there = [entry for action in standing for entry in action.log]
        told = {(entry.text, entry.secret_of) for entry in there}
        seen = _seen_lines(self.undone[-1], is_practice)
        if lines := tuple(line for line in seen if (line.text, line.secret_of) not in told):
            kept.append(Done(self.state, lines, "undo what was seen"))
        for action in kept:
            log = tuple(entry.replace(turn=self.state.time.turn) for entry in action.log)
            self.done.append(Done(self.state, log, action.label))
        return bool(kept)

    def redo(self) -> None:
        self.done.append(self.undone.pop())


def _rolls(action: Done) -> list[Entry]:
    """The lines of its log that have generated dice."""
    return [entry for entry in action.log if entry.dice and not entry.real]


def _seen_lines(action: Done, is_practice: bool) -> list[Entry]:
    """What undoing an action cannot make anyone forget: a line for all, and for each side's own."""
    rolls = [] if is_practice else _rolls(action)
    shown: dict[str | None, list[str]] = {}
    for entry in action.log:
        if entry in rolls:
            dice = ", ".join(map(str, entry.dice))
            shown.setdefault(entry.secret_of, []).append(f"{entry.text} (Rolled {dice}.)")
        elif entry.reveals and not entry.secret_of:
            shown.setdefault(None, []).append(entry.text)
    return [
        Entry(
            text=f"Undone, but it has been seen: {' '.join(texts)}", is_permanent=True, secret_of=k
        )
        for k, texts in shown.items()
    ]
