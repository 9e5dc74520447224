"""Abilities that bear on defensive fire, on hits as they turn up, and on the initiative."""

import pytest

from hexaid.game.commands.firing import DefensiveFire, Fire, HoldFire
from hexaid.game.commands.moving import defensive_openings
from hexaid.game.commands.turns import NextPhase
from tests.game.abilities.bench import at, bench, go, on_to, shot, trial, working
from tests.game.hex_game.games import allowed, condition, logged, play
from tests.tables import do


def watchers(state, *path, mover="foe"):
    """After a move: each enemy that may fire at it, and in which column."""
    state = do(state, go(state, mover, *path))
    found = defensive_openings(state, state.pending) if state.pending else ()
    return state, {(o.shot.attacker, int(state.board.label(o.hex)[:2])) for o in found}


def theirs(text, ability=""):
    return bench(text, ability, "their movement")


@trial("Overlapping Fire")
def test_overlapping_fire(ability):
    state, found = watchers(theirs("me tank 3 *; foe soldier 4", ability), "0304")
    assert found == {("me", 4), ("me", 3)}
    assert ability in logged(state, DefensiveFire("me", at(state, 4)))


@trial("Awareness")
def test_awareness_is_for_its_own_hex(ability):
    state = theirs("me tank 3 *; foe soldier 4", ability)
    assert not watchers(state, "0304")[1]
    assert watchers(state, 3)[1]


@trial("Command Awareness")
def test_command_awareness(ability):
    state, _ = watchers(theirs("me tank 3; pal tank 1 *; foe soldier 4", ability), 3)
    assert ability in logged(state, DefensiveFire("me", at(state, 3)))


@trial("Battlefield Awareness")
def test_battlefield_awareness_fires_before_a_vehicle_leaves(ability):
    state, found = watchers(theirs("me tank 3 *; foe tank 4", ability), 5)
    assert found == {("me", 4)}
    assert ability in logged(state, DefensiveFire("me", at(state, 4)))


@trial("Suppressive Fire")
def test_suppressive_fire_never_tires(ability):
    state, _ = watchers(theirs("me soldier 3 *; foe soldier 4; foe2 soldier 4", ability), 3)
    state = do(state, DefensiveFire("me", at(state, 3)), [0])
    assert watchers(state, 3, mover="foe2")[1]


@trial("Covering Fire", "Limited Covering Fire")
def test_covering_fire_stops_defensive_fire_hit_or_not(ability):
    state = bench("me soldier 3 *; pal soldier 5; foe soldier 4", ability)
    assert ability in working(shot(state))
    assert not watchers(play(state, Fire("me", "foe"), 0), 4, mover="pal")[1]


@pytest.mark.parametrize(
    ("ability", "fires"), [("Covering Fire", False), ("Limited Covering Fire", True)]
)
def test_limited_covering_fire_is_for_short_range(ability, fires):
    state = bench("me soldier 2 *; pal soldier 5; foe soldier 4", ability)
    assert bool(watchers(play(state, Fire("me", "foe"), 0), 4, mover="pal")[1]) == fires


@trial("Determined Charge")
def test_a_determined_charge_is_disrupted_and_goes_on(ability):
    state, _ = watchers(theirs("me soldier 3; foe cavalry 4 *", ability), 3, 2)
    order = DefensiveFire("me", at(state, 4))
    assert ability in logged(state, order, [4])
    foe = play(state, order, 4).units["foe"]
    assert (foe.hex, foe.disrupted) == (at(state, 2), True)


def test_three_sixes_of_a_flamethrower_kill_even_in_defensive_fire():
    state, _ = watchers(theirs("me soldier 3 +Flamethrower; foe tank 4"), 3)
    assert play(state, DefensiveFire("me", at(state, 3)), 3, 3).units["foe"].destroyed
    assert not do(state, HoldFire()).units["foe"].destroyed


def turned_up(position, ability, hits, *faces):
    """A unit after the casualty phase, with some hits face down; and the log."""
    state = bench(position, ability, "their assault")
    state = state.replace(units=state.units | {"me": state.units["me"].replace(hits=hits)})
    said = logged(state, NextPhase(), faces)
    return condition(play(state, NextPhase(), *faces), "me"), said


@trial("Fanatic", "Hero")
def test_disruption_does_nothing_to_a_fanatic(ability):
    results = [turned_up("me soldier 3 *", ability, hits)[0] for hits in (1, 2)]
    assert results == ["fit", "destroyed"]
    assert ability in working(shot(bench("me soldier 3; foe soldier 4 *", ability)))


CASUALTIES = {
    "Green": [("soldier 3 disrupted", 0, [3], "disrupted"), ("soldier 3 disrupted", 0, [4], "fit")],
    "Unreliable": [("tank 3 disrupted", 0, [], "disrupted")],
    "Lack of Determination": [("soldier 3", 1, [], "destroyed")],
    "Fire Hazard": [("tank 3", 2, [5], "destroyed"), ("tank 3", 2, [4], "disrupted damaged")],
    "Highly Flammable": [("tank 3", 2, [3], "destroyed"), ("tank 3", 2, [2], "disrupted damaged")],
    "Endurance": [("soldier 3", 2, [5], "disrupted"), ("soldier 3", 2, [4], "destroyed")],
}


@trial(*CASUALTIES)
def test_what_becomes_of_hits(ability):
    for cases in [CASUALTIES[ability]] if ability else CASUALTIES.values():
        for unit, hits, faces, expected in cases:
            result, said = turned_up(f"me {unit} *", ability, hits, *faces)
            assert result == expected
            assert ability in said


@trial("Heavy Armor")
def test_heavy_armor_ignores_the_first_damage(ability):
    state = bench("me tank 3; foe tank 4 *", ability)
    assert ability in logged(state, Fire("me", "foe"), [6])
    state = on_to(play(state, Fire("me", "foe"), 6), "movement")
    assert condition(state, "foe") == "disrupted"


def test_a_flammable_unit_may_burn_though_it_is_missed():
    state, order = bench("me soldier 3; foe depot 4 +Flammable"), Fire("me", "foe")
    assert [play(state, order, 0, n).units["foe"].destroyed for n in (4, 5)] == [False, True]


def initiative(position, ability, *faces):
    """Who wins it with these the Allies' first; and the log."""
    state = do(bench(position, ability, "their assault"), NextPhase())
    return play(state, NextPhase(), *faces).pending.winner, logged(state, NextPhase(), faces)


@trial("Initiative 2")
def test_a_commander_adds_to_the_initiative_even_before_he_arrives(ability):
    for where in ("3", "- +Paratrooper"):
        assert (
            initiative(f"me commander {where} *; foe soldier 9", ability, 3, 3, 3, 4)[0] == "allied"
        )


@trial("Recon")
def test_recon_adds_to_it_while_it_sees_an_enemy(ability):
    units = "me tank 3 *; pal commander 1 +Initiative_1; foe soldier 9"
    winner, said = initiative(units, ability, 3, 3, 4, 4)
    assert (winner, ability in said) == ("allied", True)
    assert initiative(f"{units}; 5=f", ability, 3, 3, 4, 4)[0] == "axis"


@trial("Organization")
def test_organization_rolls_a_lost_initiative_again_once(ability):
    units = "me depot 3 *; foe soldier 9"
    winner, said = initiative(units, ability, 1, 1, 3, 3, 4, 4)
    assert (winner, ability in said) == ("allied", True)
    assert initiative(units, ability, 1, 1, 3, 3, 2, 2)[0] == "axis"


def test_a_fanatic_is_not_halted_by_defensive_fire():
    state, _ = watchers(theirs("me soldier 3; foe cavalry 4 +Fanatic"), 3)
    state = play(state, DefensiveFire("me", at(state, 4)), 8)
    assert condition(state, "foe") == "fit"
    assert allowed(state, go(state, "foe", 2))
