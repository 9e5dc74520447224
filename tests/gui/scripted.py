"""A stand-in for the computer that gives the orders that a test lays down."""

import threading

from hexaid.ai.players import Advice
from hexaid.game.commands.firing import HoldFire
from hexaid.game.commands.set_up import Deploy
from hexaid.game.commands.turns import GoFirst, NextPhase
from hexaid.game.deployment import placing_order, suggest
from hexaid.game.pending import DefenceChoice


class Script:
    """Takes the place of the class. With no order left, it does the least that it may."""

    def __init__(self):
        self.orders, self.salts, self.asked = [], [], []
        self.may_answer = threading.Event()
        self.may_answer.set()

    def __call__(self, salt, level):
        self.salts.append(salt)
        return self

    def advise(self, view):
        order = self.orders.pop(0) if self.orders else _least(view)
        self.asked.append((view, threading.current_thread()))
        assert self.may_answer.wait(20)
        if isinstance(order, Exception):
            raise order
        return Advice(order, f"A <b>reason</b> to {order.label}.")

    def advise_unit(self, view, unit):
        return self.advise(view) if self.orders else f"{unit} is well placed."


def _least(view):
    if view.pending:
        return HoldFire() if isinstance(view.pending, DefenceChoice) else GoFirst("canadian")
    for unit in placing_order(view, view.side) if view.mode == "set-up" else ():
        return Deploy(unit, *suggest(view, unit, 0))
    return NextPhase()
