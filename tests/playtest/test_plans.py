import pytest

from hexaid.ai.match import PLAYERS
from hexaid.ai.players import Advice
from hexaid.errors import InputError
from hexaid.game.commands.by_hand import PlaceUnit, SetMud
from hexaid.game.commands.corrections import ConfirmMap
from hexaid.game.commands.firing import HoldFire
from hexaid.game.commands.set_up import ChooseOptions
from hexaid.game.commands.turns import NextPhase, NextTurn, SwitchRuling
from hexaid.game.engine import apply
from hexaid.game.state import State
from hexaid.playtest import records, variants, wording
from hexaid.playtest.plan import Plan
from hexaid.playtest.records import Loss, StreamCrossing
from hexaid.playtest.replays import replay
from hexaid.playtest.workers import Task
from tests.game.hex_game.games import ASSAULT, game, marked, move
from tests.playtest.samples import plan_of, skirmish
from tests.tables import H, do, position, tractable

NEW = State.new(tractable(), 0)


def test_variants_share_their_dice_and_games_do_not():
    plan = plan_of(9, "panther")
    assert plan.opening(0, 1).luck == plan.opening(1, 1).luck
    seeds = {plan_of(9, seed=seed).dice_seed(number) for seed in (0, 1) for number in (1, 2, 11)}
    assert len(seeds) == 6


def test_a_seed_keeps_its_meaning_and_no_salt_is_a_dice_seed(monkeypatch):
    monkeypatch.setitem(PLAYERS, "computer", lambda salt: salt)
    plan = plan_of(2)
    assert plan.dice_seed(1) == 70587329668062
    salts = [salt for number in (1, 2) for salt in plan.seat(number).values()]
    assert len({*salts, plan.dice_seed(1), plan.dice_seed(2)}) == 6


def test_an_option_takes_the_place_of_one_that_it_clashes_with():
    start = do(NEW, ChooseOptions(["panther", "sandbags"]))
    variant = variants.changed(start, ["two-panthers", "contested=adjacent"])
    assert variant.start.options == ("two-panthers", "sandbags")
    assert variant.text == (
        "Two Panthers for the Tiger; not “A Panther for the Tiger”; "
        "Contested objectives (An enemy unit in the hex or next to it)"
    )
    assert len(variants.each_option(start)) == 8


def test_another_scenario_takes_the_position_and_only_the_rulings_that_were_switched():
    start = do(position(rules={"contested": "adjacent"}), PlaceUnit("tiger", H("0611")))
    old = tractable().rulings["after-thinning"]
    turned = old.replace(options=dict(reversed(old.options.items())))
    edited = tractable().replace(rulings=tractable().rulings | {"after-thinning": turned})
    other = variants.on_scenario(start, edited, "edited").start
    assert (other.rulings["contested"], other.rulings["after-thinning"]) == ("adjacent", "stays")
    assert (other.units["tiger"].hex, other.smoke[2]) == (H("0611"), start.smoke[2])


def test_forces_cannot_change_under_a_game_that_has_begun():
    begun, sides = game("m10=0112"), tractable().sides
    german = sides["german"].replace(units=sides["german"].units | {"grenadier": 3})
    with pytest.raises(InputError, match="once the game has begun"):
        variants.changed(begun, ["panther"])
    with pytest.raises(InputError, match="once the game has begun"):
        variants.on_scenario(begun, tractable().replace(sides=sides | {"german": german}), "it")


def test_a_variant_of_a_game_in_mid_choice_keeps_the_choice():
    start = do(game("m10=0112 tiger=0212"), move("m10", "0211"))
    assert start.pending
    assert variants.changed(start, ["contested=adjacent"]).start.pending == start.pending


def test_the_report_says_what_position_it_starts_from():
    assert wording.conditions(NEW) == ""
    assert wording.conditions(do(NEW, SwitchRuling("stacking", "2"))) == (
        "Rulings changed: Stacking (Two units a side in a hex)."
    )
    start = do(do(position(), PlaceUnit("tiger", H("0611"))), NextTurn())
    assert wording.conditions(start) == (
        "Played on with fresh dice from a position: turn 2 of 7, 1 unit placed, "
        "edge 5,4,3,1,6,2,4,5,1,3."
    )
    opening = plan_of(1, start=start).opening(0, 1)
    assert (opening.mode, opening.time.turn, opening.luck.thrown) == ("set-up", 2, {})


def test_the_stand_in_warning_goes_with_the_variants_that_need_it():
    confirmed = do(NEW, ConfirmMap())
    bundled = variants.on_scenario(confirmed, tractable(), "bundled")
    assert wording.stand_in(plan_of(1, start=confirmed)) == ""
    assert wording.stand_in(Plan((variants.base(confirmed), bundled), {}, 1)) == (
        "Stand-in terrain: this is not the printed map. (Only in bundled.)"
    )


def recorded(state, *steps):
    """Each step is a command and its dice."""
    actions = []
    for command, *faces in steps:
        actions.append(apply(actions[-1].state if actions else state, command, faces))
    return records.record(1, ("canadian", "german"), state, actions)


def test_a_crossing_is_found_in_mid_path_and_counts_the_passenger():
    record = recorded(
        game("kangaroo-1=0506 nco=kangaroo-1"), [move("kangaroo-1", "0607 0608 0609")]
    )
    assert set(record.crossings) == {
        StreamCrossing(k, H("0607"), H("0608")) for k in ("kangaroo-1", "nco")
    }


def test_a_crossing_is_found_after_defensive_fire_and_going_home_is_none():
    start = game("m10=0506 mg42-1=0707 tiger=0707")
    record = recorded(start, [move("m10", "0607 0608 0609")], [HoldFire()])
    assert record.crossings == (StreamCrossing("m10", H("0607"), H("0608")),)
    assert recorded(game("m10=0608"), [move("m10", "0607")]).crossings == ()


def test_a_failed_ford_mires_and_does_not_cross():
    record = recorded(game("m10=0206"), [move("m10", "0207"), 1])
    assert (record.crossings, record.mired, record.stuck) == ((), ("m10",), ())
    record = recorded(marked(game("m10=0206"), "m10", "mired"), [SetMud("m10", "stuck")])
    assert (record.mired, record.stuck) == ((), ("m10",))


def test_a_loss_is_kept_with_its_hex_and_its_passenger():
    start = game("carrier=0112 nco=carrier", ASSAULT)
    start = start.replace(units=start.units | {"carrier": start.units["carrier"].replace(hits=3)})
    record = recorded(start, [NextPhase()], [NextPhase()])
    assert set(record.losses) == {Loss("carrier", H("0112")), Loss("nco", H("0112"))}


def test_a_replay_is_the_game_that_was_recorded_with_the_reasons(tmp_path):
    plan = plan_of(5, "firefly", start=skirmish(tmp_path))
    history, failure = replay(plan, Task(3, 1))
    assert (history.state.mode, failure) == ("over", None)
    assert records.record(3, plan.sides, history.start, history.done) == records.play(plan, 1, 3)
    assert any(entry.text.startswith("Why: ") for entry in history.log())


def test_a_player_that_never_ends_its_phase_is_a_failure_and_not_a_hang(tmp_path, monkeypatch):
    class Ditherer:
        def advise(self, view):
            return Advice(SwitchRuling("contested", "adjacent"), "")

    monkeypatch.setitem(PLAYERS, "computer", lambda salt: Ditherer())
    history, failure = replay(plan_of(1, start=skirmish(tmp_path)), Task(1, 0))
    assert failure.cause.startswith("EndlessPhase")
    assert history.done
