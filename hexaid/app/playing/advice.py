"""The button that asks for the computer's advice."""

from hexaid.ai import solo
from hexaid.app.blocks import Button
from hexaid.app.session import Session


def suggest_buttons(session: Session) -> list[Button]:
    """None where there could be no advice. The menu's entry gives the reason."""
    view = session.view
    is_offered = view.mode in ("set-up", "play") and not solo.why_no_advice(view)
    return [Button("Suggest a move (I)", session.advice_wanted.emit)] if is_offered else []
