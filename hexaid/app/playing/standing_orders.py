"""Standing orders for defensive fire: their page, and the list that sets one."""

from hexaid.app.blocks import Block, Button, Buttons, Form, FormField, Text
from hexaid.app.playing.game_pages import GamePage
from hexaid.app.session import Session
from hexaid.app.workspaces import GAME
from hexaid.game.commands.planning import SetStandingOrder
from hexaid.game.plans import StandingOrder

_ORDERS: dict[str, StandingOrder] = {
    "Ask me": "ask",
    "Always fire": 0,
    "Fire at 25% or better": 25,
    "Fire at 50% or better": 50,
    "Fire at 75% or better": 75,
    "Never fire": "never",
}
_AS_ITS_SIDE = "As its side"


def order_field(session: Session, side: str, unit_id: str | None = None) -> FormField:
    def give(text: str) -> None:
        session.do(SetStandingOrder(side, unit_id, _ORDERS.get(text)))

    view, plans = session.view, session.shown_state.plans
    now = plans.unit_orders.get(unit_id) if unit_id else plans.side_orders.get(side, "ask")
    text = next((text for text, order in _ORDERS.items() if order == now), _AS_ITS_SIDE)
    options = [(text, text) for text in (*[_AS_ITS_SIDE] * bool(unit_id), *_ORDERS)]
    name = view.field.name(unit_id) if unit_id else f"All the {view.scenario.sides[side].name}"
    return FormField(name, text, give, options)


class StandingOrdersPage(GamePage):
    spec = GAME.tool(
        "standing-orders",
        "Standing or&ders",
        "Shift+D",
        menu="orders",
        table="hexes",
        manual_page="playing#move-many-units-at-once",
    )

    def blocks(self) -> list[Block]:
        view, history = self.view, self.session.history
        own = [history.by_post.side] if history.by_post else view.scenario.sides
        shown: list[Block] = [
            Text("Standing orders", "heading"),
            Text("They answer for you when a unit may take defensive fire, by its chance to stop."),
            Buttons([Button("Back (Esc)", self.escape)]),
        ]
        for side in (side for side in own if side not in history.computer):
            units = [k for k, u in view.units.items() if u.side == side and not u.destroyed]
            shown += [
                Text(view.scenario.sides[side].name, "heading"),
                Form([order_field(self.session, side, k) for k in (None, *units)]),
            ]
        return shown
