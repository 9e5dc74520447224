import pytest

from hexaid.ai import review
from hexaid.files.saves import read_save, write_save
from hexaid.game.commands.corrections import SetSides
from hexaid.game.commands.firing import Fire
from hexaid.game.commands.turns import NextPhase
from hexaid.game.history import Played
from tests.game.hex_game.games import ASSAULT, GERMAN_ASSAULT, GERMAN_MOVEMENT, game, move, played
from tests.tables import do

TARGETS = "flak=0712 firefly=0512 infantry-1=0212"


def shot_at(target, successes=0):
    return played(game(TARGETS, GERMAN_ASSAULT), (Fire("flak", target), successes), (NextPhase(),))


def test_a_poor_target_is_a_mistake_and_the_best_is_none():
    [mistake] = review.costliest(shot_at("infantry-1"), "german")
    assert mistake.decision == (0, "flak", Fire("flak", "infantry-1"))
    assert mistake.better.command == Fire("flak", "firefly")
    assert "Sherman 17-Pounder" in mistake.better.why
    assert review.costliest(shot_at("firefly"), "german") == []


def test_the_dice_make_no_difference():
    costs = [review.costliest(shot_at("infantry-1", n), "german")[0].cost for n in (0, 6)]
    assert costs[0] == costs[1] > 5


def test_a_shot_that_was_never_taken_is_a_mistake():
    [mistake] = review.costliest(played(game(TARGETS, GERMAN_ASSAULT), (NextPhase(),)), "german")
    assert (mistake.decision.order, mistake.better.command) == (None, Fire("flak", "firefly"))


def test_only_the_sides_own_decisions_count_and_none_of_the_computers():
    history = shot_at("infantry-1")
    assert review.costliest(history, "canadian") == []
    history.done = [Played.of(action, "german", "") for action in history.done]
    assert review.costliest(history, "german") == []


def test_the_three_costliest_come_dearest_first():
    units = "tiger=0712 flak=0812 panzer-1=0912 mg42-1=0612 firefly=0412 m10=0312 nco=0512"
    found = review.costliest(played(game(units, GERMAN_ASSAULT), (NextPhase(),)), "german", 9)
    assert len(found) == 4
    assert [m.cost for m in found] == sorted((m.cost for m in found), reverse=True)
    history = played(game(units, GERMAN_ASSAULT), (NextPhase(),))
    assert review.costliest(history, "german") == found[:3]


def test_a_move_in_stages_is_judged_as_a_whole():
    start = game("m10=0112 tiger=0912", ASSAULT)
    history = played(start, (move("m10", "0212"),), (move("m10", "0312"),))
    [decision] = review.decisions(history, "canadian")
    assert list(decision.order.path) == list(move("m10", "0212 0312").path)


@pytest.mark.parametrize(
    "step", [(move("m10", "0212 0312"),), (Fire("m10", "tiger"), 0)], ids=["move", "shot"]
)
def test_a_reopened_game_has_the_same_review(step, tmp_path):
    history = played(game("m10=0112 tiger=0912 mg42-1=0412", ASSAULT), step, (NextPhase(),))
    write_save(tmp_path / "a.hexaid", history)
    before, after = (
        [(m.decision.unit, m.cost, m.better) for m in review.costliest(own, "canadian")]
        for own in (history, read_save(tmp_path / "a.hexaid").history)
    )
    assert before == after != []


def test_a_fascine_that_could_have_been_laid_is_not_counted_against_a_shot():
    start = game("avre=0908 grenadier-1=0909", ASSAULT)
    history = played(do(start, SetSides("bridge", frozenset())), (Fire("avre", "grenadier-1"), 0))
    assert review.costliest(history, "canadian") == []


def test_a_rash_move_is_told_what_it_drove_into():
    start = game("carrier=0913 tiger=0112 flak=0212 panzer-1=0312", ASSAULT)
    start = start.replace(time=start.time.replace(turn=7))
    [mistake] = review.costliest(played(start, (move("carrier", "0812"),)), "canadian")
    assert mistake.decision.order == move("carrier", "0812") != mistake.better.command


def test_an_early_step_off_an_objective_with_no_enemy_near_costs_nothing_to_speak_of():
    start = game("grenadier-1=0611 grenadier-2=0611 m10=0500", GERMAN_MOVEMENT, smoke="full")
    for unit in ("grenadier-1", "grenadier-2"):
        assert review.costliest(played(start, (move(unit, "0612"),)), "german") == []
