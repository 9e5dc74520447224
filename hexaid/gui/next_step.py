"""What `N` does, wherever the player is."""

from typing import TYPE_CHECKING

from hexaid.game.commands.turns import NextPhase, NextTurn
from hexaid.game.questions import coming, due
from hexaid.gui.session import Session
from hexaid.gui.turn_bar import has_ended_early

if TYPE_CHECKING:
    from hexaid.gui.window import Window


def take_next_step(window: "Window") -> None:
    session, view = window.session, window.session.view
    if window.coach.activity:
        window.coach.activity.next()
    elif window.tool.is_editor and not view.scenario.unfinished:
        session.tell("The game waits while you edit. “Done editing” goes back to it.")
    elif window.opponent.move in ("its", "paused"):
        window.opponent.go_on()
    elif has_ended_early(view):
        session.tell("The game is decided. To play on, undo the step that decided it.")
    else:
        if view.mode == "set-up" and not view.acting_side and due(view):
            window.choose("edge")  # The edge is about to be rolled, and its flags must go out.
        if session.do(NextTurn() if session.view.mode in ("aid", "over") else NextPhase()):
            _offer_the_next_roll(session)


def _offer_the_next_roll(session: Session) -> None:
    """Before hexaid makes a roll for a player who has typed the others."""
    may_want_it = session.view.mode == "aid" and not (session.real_dice or session.notice)
    if may_want_it and coming(session.view) and session.is_throwing_own_dice:
        session.tell("The next turn begins with a roll. To throw it, set Dice to “my own”.")
