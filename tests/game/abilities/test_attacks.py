"""Abilities that give another attack, a special one, or a move with an attack."""

import pytest

from hexaid.game import orders, permissions
from hexaid.game.commands.firing import Fire
from hexaid.game.commands.moving import Turn
from hexaid.game.commands.special_orders import Charge, LayScreen
from hexaid.game.commands.turns import NextPhase
from tests.game.abilities.bench import TRIED, at, bench, go, name_in, on_to, shot, trial, working
from tests.game.hex_game.games import allowed, logged, play, refused
from tests.tables import do

TARGETS = "foe soldier 4; foe2 tank 6; foe3 soldier 1; foe4 tank 2; foe5 plane 5; foe6 soldier 3"

# The dice of each special attack at each of those targets; 0 where it is refused.
SPECIALS = [
    ("Extra Machine Guns", [9, 0, 7, 0, 0, 9]),
    ("Additional Hull-Mounted Cannon", [0, 10, 0, 0, 0, 0]),
    ("Extra Hull-Mounted Cannon", [8, 7, 0, 0, 0, 0]),
    ("Rapid Fire", [9, 11, 7, 13, 7, 9]),
    ("Rocket Salvo", [10, 5, 10, 5, 0, 10]),
    ("Top-Mounted Rockets", [8, 4, 8, 4, 0, 8]),
    ("Bombs", [0, 0, 0, 0, 0, 12]),
    ("Rockets 8", [8, 8, 8, 8, 0, 8]),
    ("HE Round", [0, 0, 15, 0, 0, 0]),
    ("Headshot", [0, 6, 0, 6, 0, 0]),
    ("Armor-Piercing Rounds", [0, 11, 0, 13, 0, 0]),
    ("Speed Boost", [0, 0, 0, 0, 7, 0]),
    ("Remote Control", [8, 12, 8, 12, 0, 8]),
]
ONCE = {"Rocket Salvo", "Top-Mounted Rockets", "Bombs", "Rockets", "HE Round", "Headshot"}
ONCE |= {"Armor-Piercing Rounds", "Speed Boost"}
TRIED.update(name_in(row[0]) for row in SPECIALS)


def miss(state, order):
    """No successes and no ones; and for a remote control, dice that fall short."""
    return do(state, order, [1] if order.using == "Remote Control" else [0] * 20)


@pytest.mark.parametrize(("ability", "expected"), SPECIALS)
def test_a_special_attack_has_its_dice_and_its_targets(ability, expected):
    state, using = bench(f"me tank 3 *; {TARGETS}", ability), name_in(ability)
    foes = [unit for unit in state.units if unit != "me"]
    shots = [shot(state, target=foe, using=using) for foe in foes]
    assert [0 if s.objections else s.attacks[0].blow.dice for s in shots] == expected
    target = next(foe for foe, number in zip(foes, expected, strict=True) if number)
    assert using in working(shot(state, target=target, using=using))
    assert using in [s.using for s in orders.open_shots(state, "me", target)]
    assert not allowed(bench(f"me tank 3; {TARGETS}"), Fire("me", target, using))

    after = miss(state, Fire("me", target, using))
    is_extra = using not in ONCE and using != "Remote Control"
    assert permissions.attacks_left(after, "me") == [None] * is_extra
    assert (using in permissions.attacks_left(on_to(after, "assault", "allied"), "me")) == (
        using not in ONCE
    )


@trial("Double Shot")
def test_double_shot(ability):
    state = miss(bench("me tank 3 *; foe tank 4", ability), Fire("me", "foe"))
    assert ability in working(shot(state))
    assert not allowed(miss(state, Fire("me", "foe")), Fire("me", "foe"))


@trial("All Guns Blazing")
def test_all_guns_blazing_follows_the_main_attack(ability):
    state = bench("me tank 3 *; foe tank 4; foe2 soldier 4", ability)
    assert not allowed(state, Fire("me", "foe2", ability))
    state = miss(state, Fire("me", "foe"))
    assert [allowed(state, Fire("me", k, ability)) for k in ("foe", "foe2")] == [False, True]


@trial("Multiturreted")
def test_a_second_turret_takes_the_other_arc(ability):
    state = miss(
        bench("me tank 3 *; foe tank 4; foe2 tank 5; foe3 tank 2", ability), Fire("me", "foe")
    )
    assert [allowed(state, Fire("me", k, ability)) for k in ("foe2", "foe3")] == [False, True]


@trial("Firepower")
def test_firepower_is_for_its_own_hex_after_a_move_or_an_attack(ability):
    state = bench("me soldier 3 *; foe tank 4; foe2 tank 5", ability)
    state = do(state, go(state, "me", 4))
    assert [allowed(state, Fire("me", k, ability)) for k in ("foe", "foe2")] == [True, False]
    assert not allowed(state, Fire("me", "foe"))


@trial("Strafe")
def test_strafe_takes_a_second_soldier_beside_the_first(ability):
    foes = "foe soldier 4; foe2 soldier 5; foe3 soldier 6; foe4 tank 5"
    state = miss(bench(f"me plane 4 *; {foes}", ability, "airstrike"), Fire("me", "foe"))
    assert [k for k in state.units if allowed(state, Fire("me", k, ability))] == ["foe2"]


def test_a_one_in_rapid_fire_disrupts_through_the_next_turn():
    state = bench("me gun 3 +Rapid_Fire; foe tank 4")
    assert not play(state, Fire("me", "foe"), 0).units["me"].disrupted
    state = play(state, Fire("me", "foe", "Rapid Fire"), 0, 1)
    state = on_to(state, "movement")
    assert state.units["me"].disrupted
    assert not on_to(on_to(state, "casualties"), "movement").units["me"].disrupted


@pytest.mark.parametrize(("ones", "is_jammed"), [(2, False), (3, True)])
def test_overheat_takes_three_ones(ones, is_jammed):
    state = bench("me gun 3 +Overheat; foe tank 4")
    after = play(state, Fire("me", "foe"), 0, ones)
    assert after.units["me"].disrupted == is_jammed


def test_a_headshot_disrupts_at_once_and_lays_no_hit():
    state, order = bench("me soldier 3 +Headshot; foe tank 4"), Fire("me", "foe", "Headshot")
    foes = [play(state, order, n).units["foe"] for n in (2, 3, 6)]
    assert [(foe.disrupted, foe.hits) for foe in foes] == [(False, 0), (True, 0), (True, 0)]


def test_armor_piercing_rounds_make_two_hits_three():
    state = bench("me tank 3 +Armor-Piercing_Rounds; foe tank 4")
    order = Fire("me", "foe", "Armor-Piercing Rounds")
    assert [play(state, order, n).units["foe"].hits for n in (5, 6)] == [1, 3]


def test_a_speed_boost_takes_effect_before_its_victim_fires():
    state = bench("me plane 3 +Speed_Boost; foe plane 4", phase="airstrike")
    assert play(state, Fire("me", "foe", "Speed Boost"), 5).units["foe"].destroyed


def test_remote_control_must_beat_the_range_with_both_dice():
    state, order = (
        bench("me soldier 3 +Remote_Control; foe tank 6"),
        Fire("me", "foe", "Remote Control"),
    )
    assert play(state, order, 4, 3).units["foe"].hits == 0
    assert play(state, order, 4, 4, 5).units["foe"].hits == 1


def test_sirens_earn_the_first_hit_and_never_the_second():
    state = bench("me plane 3 +Sirens; foe soldier 4", phase="airstrike")
    hits = [play(state, Fire("me", "foe"), n).units["foe"].hits for n in (2, 3, 4, 5)]
    assert hits == [0, 1, 1, 2]


@trial("Blast")
def test_blast_rolls_at_all_on_the_ground_in_the_hex(ability):
    state = bench(
        "me tank 3 *; foe soldier 5; pal soldier 5; foe2 plane 5; foe3 soldier 6", ability
    )
    assert [attack.target for attack in shot(state).attacks] == ["foe", "pal"]
    assert ability in working(shot(state))


@trial("Fighting Platform")
def test_a_passenger_fires_from_a_fighting_platform(ability):
    state = bench("pal tank 3 * +Transport; me soldier 3 in:pal; foe soldier 4", ability)
    assert allowed(state, Fire("me", "foe"))
    assert ability in working(shot(state))


@trial("Chatting on the Radio")
def test_a_chatting_spotter_cannot_spot_and_move(ability):
    state = bench("me gun 1 +Indirect_Fire; 2=f; pal spotter 3 *; foe soldier 7", ability)
    assert not allowed(miss(state, Fire("me", "foe")), go(state, "pal", 4))
    assert not allowed(do(state, go(state, "pal", 4)), Fire("me", "foe"))


@trial("Coordinated Fire (C. A.)")
def test_soldiers_follow_their_commanders_fire(ability):
    state = bench("pal commander 2 *; me soldier 3; foe soldier 4; foe2 soldier 4", ability)
    state = miss(state, Fire("pal", "foe"))
    assert [shot(state, target=k).attacks[0].blow.dice for k in ("foe", "foe2")] == [9, 8]
    assert ability in working(shot(state))


@trial("Backblast")
def test_backblast_gives_it_away_for_the_turn(ability):
    state = bench("me soldier 3 *; foe soldier 4; 3=f", ability)
    fired = miss(state, Fire("me", "foe"))
    states = (state, fired, on_to(fired, "movement"))
    assert [shot(s, "foe", "me").attacks[0].blow.cover_needs for s in states] == [4, None, 4]
    assert ability in working(shot(fired, "foe", "me"))


def test_shock_troops_and_camouflage_last_until_the_first_attack():
    state = bench("me soldier 3 +Shock_Troop +Camouflaged; foe soldier 5")
    later = on_to(miss(state, Fire("me", "foe")), "assault")
    assert [shot(s).attacks[0].blow.needs for s in (state, later)] == [3, 4]
    assert [bool(shot(s, "foe", "me").objections) for s in (state, later)] == [True, False]


@trial("Aggression 2")
def test_aggression_moves_and_then_attacks(ability):
    state = bench("me tank 3 *; foe tank 12", ability)
    assert allowed(do(state, go(state, "me", 4, 5)), Fire("me", "foe"))
    assert not allowed(do(state, go(state, "me", 4, 5, 6)), Fire("me", "foe"))
    assert name_in(ability) in " ".join(permissions.mover_now(state, "me").notes)


@trial("Strike and Fade 2")
def test_strike_and_fade_attacks_and_then_moves(ability):
    for flags, farthest in (("", 2), ("damaged", 1)):
        state = miss(bench(f"me tank 8 * {flags}; foe tank 12", ability), Fire("me", "foe"))
        paths = [go(state, "me", *range(7, 7 - n, -1)) for n in (farthest, farthest + 1)]
        assert [allowed(state, path) for path in paths] == [True, False]
        assert name_in(ability) in " ".join(permissions.mover_now(state, "me").notes)


@trial("Command Quick Reactions")
def test_quick_reactions_turn_after_an_attack(ability):
    state = miss(bench("me tank 3; pal tank 1 *; foe tank 6", ability), Fire("me", "foe"))
    assert ability in logged(state, Turn("me", "west"))
    assert not allowed(state, go(state, "me", 4))


@trial("Angriff", "Banzai Charge")
def test_a_charge_steps_in_and_attacks_there(ability):
    state = bench("me soldier 3; pal commander 2 *; foe tank 4; foe2 soldier 9", ability)
    [order] = [
        order for order in orders.special_orders(state.view(), "me") if order.kind == "charge"
    ]
    state = do(state, order)
    assert (state.units["me"].hex, shot(state).attacks[0].blow.needs) == (at(state, 4), 3)
    assert ability in working(shot(state))
    assert [allowed(state, Fire("me", k)) for k in ("foe", "foe2")] == [True, False]


@pytest.mark.parametrize(("ability", "may"), [("Angriff", False), ("Banzai Charge", True)])
def test_only_a_banzai_charge_takes_the_disrupted(ability, may):
    state = bench("me soldier 3 disrupted; pal commander 2 *; foe tank 4", ability)
    assert allowed(state, Charge("me", at(state, 4))) == may


@trial("Smoke Screen")
def test_a_smoke_screen_hides_its_hex_for_a_turn_once(ability):
    units = "me tank 5 *; pal tank 3; foe tank 7; foe2 soldier 5; foe3 plane 6"
    state = do(bench(units, ability, "movement"), LayScreen("me"))
    assert ability in logged(state, NextPhase())
    smoky = do(state, NextPhase())
    pairs = [("me", "foe"), ("foe", "me"), ("pal", "foe"), ("foe3", "me"), ("me", "foe2")]
    assert [shot(smoky, *pair).aim for pair in pairs] == ["hidden"] * 4 + ["direct"]
    later = on_to(smoky, "movement", "allied")
    assert shot(later).aim == "direct"
    assert "no Smoke Screen" in refused(later, LayScreen("me"))
