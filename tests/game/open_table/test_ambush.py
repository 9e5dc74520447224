"""Ambush, and with it groups that wake as one."""

import pytest

from hexaid.dice.sources import DieNeeded
from hexaid.game.commands.open_table import Press
from hexaid.game.commands.turns import NextPhase
from hexaid.game.engine import apply
from hexaid.game.state import State
from hexaid.rules.parts.activation import Reaction
from tests.game.open_table.games import (
    allowed,
    begun,
    called,
    done,
    grid,
    holds,
    marked,
    placed,
    play,
    shift,
    sight,
    until,
)
from tests.game.test_sentences import draft
from tests.tables import do

NEXT, BRIDGE = NextPhase(), "41E 22.5S"
GROUPS = ("wood-group", "mill-group", "hill-group")


def start():
    return begun("ambush")


def alarmed():
    return play(start(), Press("alarm", "fire"))


def with_the_convoy_on():
    state = start()
    for number, unit in enumerate(called(state, "escorts")):
        state = placed(state, f"{number + 1}E 27S", unit)
    return state


def told(state, *faces, side="partisans"):
    return " ".join(entry.text for entry in done(state, NEXT, *faces).lines(side))


def marks_of(state, group):
    (marks,) = {frozenset(state.units[unit].marks) for unit in called(state, group)}
    return marks


def test_the_table_is_six_feet_by_four_and_the_partisans_are_unseen():
    state = start()
    east, south = state.board.inches(max(state.board.terrain, key=lambda h: sum(h.centre)).centre)
    assert (round(east / 12), round(south / 12)) == (6, 4)
    assert {unit.side for unit in state.view("escorts").units.values()} == {"escorts"}


def test_the_mist_drifts_over_the_bridge():
    def is_misty(state):
        return state.board.find(BRIDGE) in state.hazes[0].hexes

    assert [is_misty(until(start(), turn)) for turn in (1, 2, 3)] == [False, True, True]
    assert not sight(start(), "30E 24S", BRIDGE).obstacles


def test_each_group_rolls_once_and_shares_its_throw():
    state = play(alarmed(), NEXT, 4, 1, 3, 6, 5)
    assert [marks_of(state, g) for g in GROUPS] == [{"unready", "routed"}, {"unready"}, {"unready"}]
    assert grid(state)["Rocket team"] == ("asleep", "defends itself")
    state = play(state, NEXT)
    assert [marks_of(state, g) for g in GROUPS[1:]] == [{"unready"}, set()]
    assert "Mill group, 6: it stands to." in told(state, 3, 6)


def test_a_group_that_argues_throws_again_as_one():
    state = until(play(alarmed(), NEXT, 4, 2, 4, 6, 4, 6), 2, 1)
    assert "Wood group, 5: it stands to." in told(state, 5)


def test_a_unit_that_is_lost_does_not_keep_its_group_asleep():
    state = marked(alarmed(), "destroyed", "woodsmen-1")
    state = play(play(state, NEXT, 6, 6, 1, 1), NEXT)
    assert "unready" not in state.units["machine-gun"].marks
    assert allowed(play(state, NEXT, 1, 1), shift(state, "machine-gun", "30E 18S"))


def test_each_of_a_group_reads_the_throw_on_its_own_table():
    state = alarmed()
    parts = state.scenario.parts
    tables = {"machine-gun": {"1-6": Reaction(text="it jams")}} | parts["waking"].tables
    parts = parts | {"waking": parts["waking"].replace(tables=tables)}
    state = state.replace(scenario=state.scenario.replace(parts=parts))
    assert "Woodsmen 2, it stands to; Machine gun, it jams." in told(state, 4, 6, 1, 1)


def test_the_enemy_hears_nothing_of_a_hidden_groups_throws():
    heard = [told(alarmed(), 4, 6, 1, 1, side=side) for side in ("partisans", "escorts")]
    assert [text.count("group") for text in heard] == [4, 0]
    assert not play(alarmed(), NEXT, 4, 6, 1, 1).view("escorts").parts["waking"].units


def test_reaching_the_bridge_raises_the_alarm_and_holding_it_for_two_turns_wins():
    state = placed(with_the_convoy_on(), BRIDGE, "rifle-squad-1")
    assert holds(state, "alarm")
    state = until(state, 2, 1, face=1)
    assert play(state, NEXT).parts["victory"].text == "The Escorts win"
    assert play(placed(state, "43E 22.5S", "millers-1"), NEXT).mode == "play"


def test_the_loss_of_the_lorries_ends_it():
    state = marked(with_the_convoy_on(), "destroyed", "lorry-1", "lorry-2")
    assert state.mode == "play"
    assert marked(state, "destroyed", "lorry-3").parts["victory"].text == "The Partisans win"


def test_real_dice_for_a_hidden_group_are_its_sides_secret_and_it_has_its_cards_name():
    scenario = draft("Units that wake")
    waking = scenario.parts["waking"].replace(when="turn 1+", groups=("blue-infantry",))
    blues = scenario.sides["blues"].replace(hides="unseen")
    scenario = scenario.replace(
        parts=scenario.parts | {"waking": waking}, sides=scenario.sides | {"blues": blues}
    )
    state = do(State.new(scenario, 0), NextPhase())
    with pytest.raises(DieNeeded) as need:
        apply(state, NextPhase(), [])
    assert (need.value.secret_of, need.value.question.prompt) == (
        "blues",
        "Does Blue infantry activate? Needs 5+.",
    )
