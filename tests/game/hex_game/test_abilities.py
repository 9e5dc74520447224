"""The cards' abilities that bear on an attack."""

import pytest

from hexaid.game.commands.by_hand import SetFacing
from hexaid.game.commands.firing import Fire
from hexaid.game.commands.transport import Dismount
from tests.game.hex_game.games import (
    ASSAULT,
    CASUALTIES,
    GERMAN_ASSAULT,
    GERMAN_MOVEMENT,
    allowed,
    blow,
    condition,
    game,
    marked,
    move,
    placed,
    play,
    refused,
    until,
)
from tests.tables import do

OPTIONS = "sandbags"


@pytest.mark.parametrize(
    ("ability", "units", "number", "value"),
    [
        ("Bombardment", "avre=0411 spotter=0611", "cover_needs", None),
        ("Close Assault", "infantry-1=0611 tiger=0611", "dice", 6),
        ("Close Assault", "engineers=0611 tiger=0611", "dice", 16),
        ("Close Assault", "infantry-1=0611 tiger=0611", "cover_needs", None),
        ("Close Assault, next door", "infantry-1=0511 tiger=0611", "dice", 2),
        ("Close Assault, at a soldier", "engineers=0611 spotter=0611", "dice", 6),
        ("Entrenched", "m10=0012 sandbagged-mg-1=0212", "defence", 5),
        ("Flanking Attack", "m10=0412 tiger=0212", "dice", 13),
        ("Flanking Attack, from the front", "m10=0012 tiger=0212", "dice", 12),
        ("Flanking Attack, at a soldier", "m10=0412 spotter=0212", "dice", 6),
        ("Gun Shield", "six-pounder=0012 flak=0512", "defence", 4),
        ("Gun Shield, at medium range", "six-pounder=0012 flak=0412", "defence", 3),
        ("Gun Shield, against a vehicle", "m10=0012 flak=0512", "defence", 3),
        ("Hard to Spot", "m10=0411 jagdpanzer=0611", "cover_needs", 4),
        ("Large Silhouette", "m10=0411 flak=0611", "cover_needs", 5),
        ("Flamethrower", "crocodile=0511 spotter=0611", "cover_needs", None),
        ("Flamethrower, at medium range", "crocodile=0411 spotter=0611", "cover_needs", 4),
        ("Flamethrower, behind it", "crocodile=0711 spotter=0611", "cover_needs", 4),
        ("Inaccurate", "mortar=0412 m10=0012", "needs", 5),
        ("Sideskirts", "infantry-1=0212 panzer-1=0212", "defence", 4),
        ("Sideskirts, from next door", "infantry-1=0112 panzer-1=0212", "defence", 6),
        ("Sideskirts, against a gun", "six-pounder=0112 panzer-1=0212", "defence", 5),
    ],
)
def test_what_an_ability_does_to_the_roll(ability, units, number, value):
    attacker, target = (pair.split("=")[0] for pair in units.split())
    assert getattr(blow(game(units, options=OPTIONS), attacker, target), number) == value, ability


@pytest.mark.parametrize(
    ("units", "successes", "hits"),
    [
        pytest.param("tiger=0212 churchill=0012", 8, 1, id="Superior Armor holds"),
        pytest.param("tiger=0212 churchill=0012", 9, 2, id="Superior Armor is beaten"),
        pytest.param("tiger=0012 churchill=0212", 7, 1, id="Superior Armor at the rear"),
        pytest.param("firefly=0012 jagdpanzer=0212", 6, 1, id="Frontal Armor holds"),
        pytest.param("firefly=0012 jagdpanzer=0212", 7, 2, id="Frontal Armor is beaten"),
        pytest.param("firefly=0412 jagdpanzer=0212", 4, 2, id="Frontal Armor at the rear"),
        pytest.param("mortar=0412 nco=0012", 2, 1, id="Shrapnel"),
        pytest.param("mortar=0412 nco=0012", 3, 2, id="Shrapnel kills"),
        pytest.param("mortar=0412 m10=0012", 3, 0, id="Shrapnel at a vehicle"),
    ],
)
def test_what_an_ability_does_to_the_hits(units, successes, hits):
    attacker, target = (pair.split("=")[0] for pair in units.split())
    state = game(units, ASSAULT if attacker == "firefly" else GERMAN_ASSAULT)
    assert play(state, Fire(attacker, target), successes).units[target].hits == hits


@pytest.mark.parametrize(
    ("attacker", "target", "longest"),
    [
        ("tiger", "m10", 10),
        ("tiger", "nco", 8),
        ("flak", "nco", 8),
        ("panzer-1", "m10", 10),
        ("mortar", "nco", 16),
        ("nebelwerfer", "m10", 16),
    ],
)
def test_extended_range_is_for_vehicles_and_enhanced_range_for_all(attacker, target, longest):
    def is_in_range(range_):
        where = f"00{range_:02}" if range_ % 2 == 0 else f"01{range_:02}"
        state = game(f"{attacker}=0000 {target}={'1016' if range_ > 16 else where}")
        objections = Fire(attacker, target).shot(state).objections
        return not any("out of range" in objection for objection in objections)

    assert (is_in_range(longest), is_in_range(longest + 1)) == (True, False)


def test_blast_rolls_against_all_in_the_hex_friends_too():
    state = game("avre=0012 mg42-1=0112 infantry-1=0112 spotter=0212", ASSAULT)
    state = play(state, Fire("avre", "mg42-1"), 5, 4)
    assert [state.units[k].hits for k in ("mg42-1", "infantry-1", "spotter")] == [2, 1, 0]


def test_rocket_salvo_catches_the_neighbours_once_a_game():
    units = "nebelwerfer=0812 nco=0212 m10=0312 mg42-1=0112 engineers=0412"
    state, salvo = game(units, GERMAN_ASSAULT), Fire("nebelwerfer", "nco", "Rocket Salvo")
    dice = [(attack.target, attack.blow.dice) for attack in salvo.shot(state).attacks]
    assert dice == [("nco", 10), ("m10", 5), ("mg42-1", 10)]
    state = play(state, salvo, 0, 4, 4)
    assert [state.units[k].hits for k in ("nco", "m10", "mg42-1")] == [0, 1, 1]
    assert "had its attack" in refused(state, Fire("nebelwerfer", "nco"))
    assert "no Rocket Salvo" in refused(until(state, GERMAN_ASSAULT), salvo)


def test_concealed_needs_cover_and_long_range():
    shot = Fire("m10", "spotter")
    assert "Concealed" in refused(game("m10=0909 spotter=0409", ASSAULT), shot)
    assert allowed(game("m10=0809 spotter=0409", ASSAULT), shot)
    assert allowed(game("m10=1009 spotter=0509", ASSAULT), shot)


def test_double_shot_is_two_attacks():
    state, shot = game("mg42-1=0212 nco=0012", GERMAN_ASSAULT), Fire("mg42-1", "nco")
    assert "has attacked" in refused(state := play(state, shot, 4), move("mg42-1", "0312"))
    assert (state := play(state, shot, 4)).units["nco"].hits == 2
    assert "had its attack" in refused(state, shot)


def test_entrenched_ends_for_good_with_the_first_move():
    state = game("m10=0012 sandbagged-mg-1=0212", GERMAN_MOVEMENT, options=OPTIONS)
    state = until(play(state, move("sandbagged-mg-1", "0312")), GERMAN_MOVEMENT)
    assert blow(state, "m10", "sandbagged-mg-1").defence == 4


def test_sandbags_do_not_travel_in_a_transport():
    units = "m10=0012 halftrack=0212 sandbagged-mg-1=halftrack"
    state = play(game(units, GERMAN_MOVEMENT, options=OPTIONS), move("halftrack", "0312"))
    assert blow(play(state, Dismount("sandbagged-mg-1")), "m10", "sandbagged-mg-1").defence == 4


@pytest.mark.parametrize(("successes", "first"), [(8, "disrupted"), (14, "disrupted damaged")])
def test_heavy_armor_discards_the_first_damage(successes, first):
    state = play(game("firefly=0012 tiger=0112", ASSAULT), Fire("firefly", "tiger"), successes)
    assert condition(until(state, CASUALTIES), "tiger") == first


def test_heavy_armor_works_once_a_game():
    state, shot = game("firefly=0012 tiger=0112", ASSAULT), Fire("firefly", "tiger")
    state = play(until(play(state, shot, 8), ASSAULT), shot, 7)
    assert condition(until(state, CASUALTIES), "tiger") == "disrupted damaged"


@pytest.mark.parametrize(("sixes", "result"), [(2, "fit"), (3, "destroyed")])
def test_three_sixes_from_the_flamethrower_kill_on_the_spot(sixes, result):
    state = play(game("crocodile=0511 tiger=0611", ASSAULT), Fire("crocodile", "tiger"), 3, sixes)
    assert condition(state, "tiger") == result


def test_improved_accuracy_carries_a_neighbours_medium_range_to_six():
    shot = Fire("infantry-1", "mg42-1")
    state = game("infantry-1=0112 nco=0012 mg42-1=0712 m10=0112", ASSAULT)
    assert blow(state, "infantry-1", "mg42-1").dice == 6
    assert blow(state, "m10", "mg42-1").dice == 5
    assert "no dice" in refused(placed(state, "mg42-1=0812"), shot)
    assert "no dice" in refused(placed(state, "nco=0312"), shot)
    assert "no dice" in refused(marked(state, "nco", "disrupted"), shot)


BEHIND_THE_TOWN = "mortar=0711 nco=0511 m10=0411 spotter=0512"


def test_indirect_fire_is_at_soldiers_that_a_spotter_sees_within_eight():
    state, shot = game(BEHIND_THE_TOWN, GERMAN_ASSAULT), Fire("mortar", "nco")
    assert play(state, shot, 2).units["nco"].hits == 1
    assert "cannot see" in refused(state, Fire("mortar", "m10"))
    assert "cannot see" in refused(placed(state, "spotter=0911"), shot)
    assert "cannot see" in refused(placed(state, "flak=0711"), Fire("flak", "nco"))
    far = placed(state, "mortar=0814 nco=0012")
    assert allowed(placed(far, "spotter=0812"), shot)
    assert "cannot see" in refused(placed(far, "spotter=0912"), shot)


def test_a_spotter_that_chats_on_the_radio_spots_or_makes_a_reserve_move():
    state, shot = game(BEHIND_THE_TOWN, GERMAN_MOVEMENT), Fire("mortar", "nco")
    state = placed(state, "spotter=0514")
    assert allowed(until(play(state, move("spotter", "0513")), GERMAN_ASSAULT), shot)
    state = until(state, GERMAN_ASSAULT)
    assert "cannot see" in refused(play(state, move("spotter", "0513")), shot)
    assert "has spotted" in refused(play(state, shot, 0), move("spotter", "0513"))


def test_no_turret_fires_at_vehicles_only_to_its_front():
    state = game("jagdpanzer=0212 m10=0412 nco=0412", GERMAN_ASSAULT)
    assert "No Turret" in refused(state, Fire("jagdpanzer", "m10"))
    assert allowed(state, Fire("jagdpanzer", "nco"))
    assert allowed(do(state, SetFacing("jagdpanzer", "east")), Fire("jagdpanzer", "m10"))


@pytest.mark.parametrize(("conditions", "needs"), [("", 4), ("disrupted", 3), ("damaged", 3)])
def test_ruthless(conditions, needs):
    state = marked(game("grenadier-1=0112 m10=0012"), "m10", *conditions.split())
    assert blow(state, "grenadier-1", "m10").needs == needs


def test_the_flaks_extended_range_spans_the_table():
    assert Fire("flak", "m10").shot(game("flak=1016 m10=0000")).objections == (
        "Flak 88/36 cannot see M10",
    )
