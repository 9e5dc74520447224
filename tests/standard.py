"""Standard games between armies that are picked by lot."""

from random import Random

from hexaid.ai.match import PLAYERS, play_out
from hexaid.ai.recruiting import draw_up
from hexaid.files.saves import read_save, write_save
from hexaid.files.standard import on_stand_in, stand_in_maps, standard_template
from hexaid.game.history import History
from hexaid.game.standard import standard_game
from hexaid.game.state import State
from hexaid.model.armies import Army, Limits, why_not_added
from tests.tables import tractable

SIDES = ("allied", "axis")


def motley_army(cards, alliance, points, chance):
    """Any cards that the limits allow, however senseless together."""
    army, limits = Army(alliance), Limits(points=points, by_nation=False)
    for card in chance.choices(cards, k=200):
        if not why_not_added(army, card, limits):
            army = army.with_card(card)
    return army


def random_game(cards, seed, points=100):
    """Odd seeds have motley armies, and even ones sensible armies. One in five has smoke."""
    chance, limits = Random(seed), Limits(points=points)
    armies = [
        motley_army(cards, side, points, chance)
        if seed % 2
        else draw_up(cards, side, limits, chance)
        for side in SIDES
    ]
    ground = on_stand_in(chance.choice(stand_in_maps()))
    smoke_of = tractable() if seed % 5 == 0 else None
    return State.new(standard_game(standard_template(), armies, ground, smoke_of), seed)


def played_out(state, allied="computer", axis="computer"):
    history, seed = History(state), state.luck.seed
    for action, _ in play_out(
        state, {"allied": PLAYERS[allied](seed), "axis": PLAYERS[axis](seed)}
    ):
        history.record(action)
    return history


def reopened(history, folder):
    write_save(path := folder / "game.hexaid", history)
    opened = read_save(path)
    assert not opened.is_damaged
    return opened.history


def winner(history):
    return history.state.parts["objective"].winner
