"""A save of each released format opens whole. These files are never made again."""

from fractions import Fraction
from random import Random

from hexaid.files.saves import read_save
from hexaid.game import questions
from hexaid.game.door import apply
from tests.play.random_player import random_command
from tests.tables import EDGE, ROOT, H

FORMAT_1 = ROOT / "tests/fixtures/format-1.hexaid"
"""A computer playtest by the random player, left in mid-move with one action undone."""


def test_format_1_opens_whole():
    history, notice, _ = read_save(FORMAT_1)
    view = history.state.view()
    assert (notice, len(history.done), len(history.undone), len(history.log())) == (
        None,
        213,
        1,
        698,
    )
    assert (view.time.turn, questions.phase_name(view)) == (4, "German assault")
    assert (view.smoke_stage, questions.edge_faces(view)) == ("thinning", EDGE)
    assert len(view.ground.cloud.density) == 5
    assert (view.options, view.rulings["contested"]) == (("panther",), "adjacent")
    assert view.board.terrain[H("0712")] == "marsh"
    assert (view.pending.kind, view.pending.mover) == ("defence", "mortar")
    assert view.units["firefly"].mud.across == H("0307")
    assert view.units["infantry-5"].aboard == "kangaroo-3"
    destroyed = {name for name, unit in view.units.items() if unit.destroyed}
    assert destroyed == {"carrier", "infantry-6", "panzer-1", "grenadier-2"}
    assert questions.score(view).totals == {"canadian": 20, "german": Fraction(299, 2)}


def test_format_1_can_be_played_to_its_end():
    state, chance = read_save(FORMAT_1).history.state, Random(0)
    while command := random_command(state.view(), chance, haste=0.3):
        state = apply(state, command).state
    assert (state.mode, state.time.turn) == ("over", 7)
