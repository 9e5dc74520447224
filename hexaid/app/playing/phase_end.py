"""Ending a phase, which takes a second press if it would cost something."""

from hexaid.app.session import Session
from hexaid.game import prospects, questions
from hexaid.game.arrivals import due_to_arrive
from hexaid.game.state import View
from hexaid.game.words import listed

_MOST_NAMES = 2


def loose_ends(view: View) -> str:
    """What ending the phase now would cost the acting side; nothing if it would not."""
    if not (view.phase and view.acting_side and view.table.has_unit_rules) or view.pending:
        return ""
    found = []
    if crowded := list(map(view.board.label, questions.overstacked(view))):
        found.append(f"{listed(crowded)} {'is' if len(crowded) == 1 else 'are'} overstacked")
    if firers := prospects.good_shots(view) if view.phase.is_for_firing else []:
        is_few = len(firers) <= _MOST_NAMES
        who = listed(map(view.field.name, firers)) if is_few else f"{len(firers)} units"
        found.append(f"{who} {'has' if len(firers) == 1 else 'have'} a good shot left")
    if view.phase.kind == "flight":
        found.append(f"{listed(map(view.field.name, due_to_arrive(view)))} would not fly this turn")
    elif view.time.turn >= view.last_turn and (late := due_to_arrive(view)):
        found.append(f"{listed(map(view.field.name, late))} may never arrive")
    return ", and ".join(found)


class PhaseEnd:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._warned: tuple[View, str] | None = None

    @property
    def warning(self) -> str:
        """What the first press was answered with, for as long as nothing else has been done."""
        return self._warned[1] if self._warned and self._warned[0] is self._session.view else ""

    def is_confirmed(self) -> bool:
        """Take a press of `N`, and say whether it should end the phase."""
        view = self._session.view
        if self.warning or self._session.is_replay or not (cost := loose_ends(view)):
            return True
        self._warned = view, f"{cost}. Press N again to end the phase."
        self._session.changed.emit()
        return False
