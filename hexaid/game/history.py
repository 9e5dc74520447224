"""Every state that a game has been in, one for each gesture."""

from hexaid.game.door import Done
from hexaid.game.state import State
from hexaid.model.log import Entry


class History:
    def __init__(self, start: State, is_posted: bool = False) -> None:
        self.start = start
        self.is_posted = is_posted
        """It begins at a position that was opened from a post."""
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
        self.done.append(action)
        self.undone.clear()

    def undo(self) -> None:
        self.undone.append(self.done.pop())

    @property
    def undoable(self) -> Done | None:
        return next((action for action in reversed(self.done) if not _is_permanent(action)), None)

    def take_back(self) -> bool:
        """Undo, as a player does: a reveal leaves a line that stays. True if any line does."""
        kept: list[Done] = []
        while _is_permanent(self.done[-1]):
            kept.insert(0, self.done.pop())
        self.undo()
        if shown := [entry.text for entry in self.undone[-1].lines() if entry.reveals]:
            line = Entry(text=f"Undone, but it has been seen: {' '.join(shown)}", is_permanent=True)
            kept.append(Done(self.state, (line,), "undo a reveal"))
        for action in kept:
            log = tuple(entry.replace(turn=self.state.time.turn) for entry in action.log)
            self.done.append(Done(self.state, log, action.label))
        return bool(kept)

    def redo(self) -> None:
        self.done.append(self.undone.pop())


def _is_permanent(action: Done) -> bool:
    return any(entry.is_permanent for entry in action.log)
