"""Aircraft, obstacles, and the units that set up or arrive in ways of their own."""

from hexaid.game import arrivals, deployment, questions
from hexaid.game.commands.arriving import Arrive
from hexaid.game.commands.engineering import Demolish, LayFascine
from hexaid.game.commands.firing import DefensiveFire, Fire
from hexaid.game.commands.set_up import Deploy, DeployRest
from hexaid.game.commands.special_orders import ClearObstacle
from hexaid.game.commands.turns import NextPhase
from hexaid.geometry.hexes import Hexside
from hexaid.rules.hex_game.stacking import excess
from tests.game.abilities.bench import TRIED, at, bench, go, on_to, shot, trial, working
from tests.game.hex_game.games import allowed, condition, logged, play, refused
from tests.tables import do

TRIED.add("Aircraft")  # Every card of that type has it.


def fly(state, unit, where):
    return do(state, Arrive(unit, at(state, where)))


def test_a_turn_with_aircraft_has_flight_and_airstrikes_before_the_assaults():
    state, names = (
        bench("me plane -; foe plane -; pal tank 1; foe2 tank 9", phase="their movement"),
        [],
    )
    state = fly(fly(do(state, NextPhase()), "me", 8), "foe", 2)
    while state.time.turn == 2:
        names.append(questions.phase_name(state))
        state = do(state, NextPhase())
    assert names == [
        "Allied airstrike",
        "Axis airstrike",
        "Allied assault",
        "Axis assault",
        "Casualties",
    ]
    assert [state.units[k].hex for k in ("me", "foe")] == [None, None]


def test_a_game_with_no_aircraft_has_no_such_phases():
    assert {"flight", "airstrike"}.isdisjoint(p.kind for p in bench("me tank 1; foe tank 9").phases)


def test_the_sides_take_turns_to_fly_and_a_hex_takes_one_aircraft():
    state = fly(bench("me plane -; pal plane -; foe plane -", phase="flight"), "me", 5)
    assert not allowed(state, Arrive("pal", at(state, 6)))
    assert "no other aircraft" in refused(state, Arrive("foe", at(state, 5)))
    assert fly(state, "foe", 6).acting_side == "allied"


def test_an_aircraft_is_outside_stacking_and_never_moves():
    state = bench("me plane 3; pal tank 3; pal2 soldier 3; pal3 soldier 3", phase="movement")
    assert excess(state.field, at(state, 3), "allied") == 0
    assert "never moves" in refused(state, go(state, "me", 4))


def test_terrain_hides_nothing_from_the_air_and_gives_an_aircraft_no_cover():
    state = bench("me tank 3; foe plane 6; 3=f 4=f 6=f")
    up, down = shot(state), shot(state, "foe", "me")
    assert up.attacks[0].blow[:3] == (7, 5, 4)
    assert (up.attacks[0].blow.cover_needs, down.attacks[0].blow.cover_needs) == (None, 5)
    assert up.objections == down.objections == ()
    assert "Aircraft" in working(up)


def test_an_aircraft_overhead_strikes_the_rear_and_worsens_cover():
    blow = shot(bench("me plane 4; foe tank 4; 4=f", phase="airstrike")).attacks[0].blow
    assert (blow.dice, blow.defence, blow.cover_needs) == (7, 3, 6)


def test_a_hit_costs_an_aircraft_one_flight_and_two_destroy_it():
    state = bench("me soldier 3; foe plane 4")
    assert condition(on_to(play(state, Fire("me", "foe"), 5), "movement"), "foe") == "destroyed"
    state = on_to(play(state, Fire("me", "foe"), 4), "movement", "axis")
    assert do(state, NextPhase()).phase.kind == "assault"
    assert (
        do(on_to(on_to(state, "casualties"), "movement", "axis"), NextPhase()).phase.kind
        == "flight"
    )


@trial("Antiair", "Ace")
def test_antiair_fire_disrupts_an_aircraft_which_still_strikes_and_misses_a_flight(ability):
    state = fly(bench("me plane -; foe gun 5 *", ability, "flight"), "me", 4)
    order = DefensiveFire("foe", at(state, 4))
    assert ability in logged(state, order)
    state = play(state, order, 8)
    assert (condition(state, "me"), shot(state).attacks[0].blow.needs) == ("disrupted", 5)
    assert allowed(state, Fire("me", "foe"))
    assert do(on_to(state, "movement", "axis"), NextPhase()).phase.kind == "assault"


def test_antiair_reaches_one_hex_and_an_ace_four():
    def reacts(ability, where):
        return (
            fly(bench("me plane -; foe gun 9 *", ability, "flight"), "me", where).pending
            is not None
        )

    assert [reacts("Antiair", 7), reacts("Ace", 5), reacts("Ace", 4)] == [False, True, False]


@trial("Paratrooper")
def test_a_paratrooper_drops_clear_of_the_enemy_and_moves_no_further(ability):
    state = bench("me soldier - *; foe soldier 5; 9=p", ability, "movement")
    assert [allowed(state, Arrive("me", at(state, n))) for n in (6, 7, 9)] == [False, True, False]
    assert ability in logged(state, Arrive("me", at(state, 7)))
    state = fly(state, "me", 7)
    assert not allowed(state, go(state, "me", 8))
    assert allowed(on_to(state, "assault"), Fire("me", "foe"))


@trial("Hero", "U.S. Hero")
def test_a_hero_appears_with_a_countryman_and_may_move(ability):
    state = bench(
        "me soldier - *; pal soldier 3; pal2 soldier 5 nation:UK; pal3 tank 7", ability, "movement"
    )
    assert arrivals.arrival_hexes(state, "me") == [at(state, 3)]
    assert allowed(fly(state, "me", 3), go(state, "me", 4))


def zone(ability, kind="soldier"):
    state = bench(f"me {kind} - *; foe soldier -", ability, "set-up")
    sides = {
        k: s.replace(zones=(s.zones[0].replace(rows=1),)) for k, s in state.scenario.sides.items()
    }
    state = state.replace(scenario=state.scenario.replace(sides=sides))
    return {state.board.label(hex_) for hex_ in deployment.zone(state, "me")}


@trial("Partisan")
def test_partisans_set_up_on_any_edge(ability):
    assert {"0103", "0501", "2003"} <= zone(ability)
    assert "0503" not in zone(ability)


@trial("Gliderborne")
def test_glider_troops_set_up_outside_the_enemys_zone(ability):
    assert {name[2:] for name in zone(ability)} == {"02", "03", "04", "05"}


@trial("Fortification")
def test_fortifications_go_down_first_and_anywhere(ability):
    assert {name[2:] for name in zone(ability, "obstacle")} == {"01", "02", "03", "04", "05"}
    state = bench(
        "me obstacle - * +Pillbox; pal soldier -; foe obstacle - * +Minefield", ability, "set-up"
    )
    order = []
    while state.mode == "set-up":
        order += deployment.to_set_up(state, state.acting_side)
        state = do(
            do(state, DeployRest()) if deployment.to_set_up(state, state.acting_side) else state,
            NextPhase(),
        )
    assert order == ["me", "foe", "pal"]


def test_a_hex_takes_one_obstacle_and_wire_may_border_it():
    kinds = ("me", "Pillbox"), ("pal", "Minefield"), ("pal2", "Barbed_Wire")
    state = bench(
        "; ".join(f"{k} obstacle - +Fortification +{a}" for k, a in kinds), phase="set-up"
    )
    state = do(state, Deploy("me", at(state, 5)))
    assert [allowed(state, Deploy(k, at(state, 5))) for k in ("pal", "pal2")] == [False, True]


@trial("Vanguard")
def test_the_vanguard_moves_four_before_the_first_turn(ability):
    state = bench("me slow-tank - *; pal tank -; foe tank -", ability, "set-up")
    for places in ({"me": 1, "pal": 12}, {"foe": 20}):
        for unit, where in places.items():
            state = do(state, Deploy(unit, at(state, where)), override=True)
        state = do(state, NextPhase())
    paths = [("me", 2, 3, 4, 5), ("me", 2, 3, 4, 5, 6), ("pal", 13)]
    assert [allowed(state, go(state, *path)) for path in paths] == [True, False, False]
    assert (do(state, NextPhase()).phase.kind, state.time.turn) == ("initiative", 1)


def test_a_minefield_disrupts_one_that_stops_in_it_or_leaves_it():
    state = bench("me tank 3; foe obstacle 4 +Minefield", phase="movement")
    for path, face, end, result in (
        ([4], 3, 4, "disrupted"),
        ([4], 4, 4, "fit"),
        ([4, 5], 3, 4, "disrupted"),
        ([4, 5], 4, 5, "fit"),
    ):
        after = play(state, go(state, "me", *path), face)
        assert (after.units["me"].hex, condition(after, "me")) == (at(state, end), result)


def test_a_failed_roll_at_wire_ends_the_move_and_draws_no_fire():
    state = bench("me cavalry 3; foe obstacle 3/4 +Barbed_Wire; foe2 soldier 4", phase="movement")
    state = play(state, go(state, "me", 4), 3)
    assert (state.pending, allowed(state, go(state, "me", 2))) == (None, False)


@trial("Pillbox")
def test_a_pillbox_shelters_the_first_soldier_to_come(ability):
    state = bench(
        "me soldier 3; pal soldier 3; foe2 obstacle 4 *; foe soldier 8", ability, "movement"
    )
    state = do(do(state, go(state, "pal", 4)), go(state, "me", 4))
    assert [shot(state, "foe", k).attacks[0].blow.cover_needs for k in ("pal", "me")] == [3, None]
    assert ability in working(shot(state, "foe", "pal"))
    assert "cannot be fired at" in working(shot(state, "me", "foe2"))


@trial("Demolitions")
def test_demolitions_remove_an_obstacle_on_four_and_end_the_phase(ability):
    state = bench("me soldier 3 *; foe obstacle 3/4 +Barbed_Wire", ability, "movement")
    order = ClearObstacle("me", state.units["foe"].hexside)
    assert [play(state, order, n).units["foe"].in_play for n in (3, 4)] == [True, False]
    assert ability in logged(state, order)
    assert not allowed(play(state, order, 3), go(state, "me", 2))


@trial("AVRE")
def test_an_avre_removes_what_it_drives_through(ability):
    state = bench(
        "me tank 3 *; foe obstacle 4 +Minefield; foe2 obstacle 4/5 +Barbed_Wire",
        ability,
        "movement",
    )
    assert not play(state, go(state, "me", 4, 5)).field.obstacles


@trial("Demolitions", "Bridge Demolition")
def test_engineers_remove_an_enemys_fascine(ability):
    state = bench("me tank 3 +Fascine_Deployment; foe soldier 4 *; 3/4=stream", ability, "movement")
    side = Hexside.between(at(state, 3), at(state, 4))
    state = on_to(do(state, LayFascine("me", side)), "assault", "axis")
    order = (Demolish if ability.startswith("Bridge") else ClearObstacle)("foe", side)
    assert (state.ground.fascines, play(state, order, 6).ground.fascines) == ({side}, frozenset())
