"""What each ability does to the numbers of one shot."""

import pytest

from hexaid.rules.hex_game.shots import plan_shot
from tests.game.abilities.bench import TRIED, bench, name_in, working

MEN, ARMOUR = "me soldier 3 *; foe soldier 4", "me soldier 3 *; foe tank 4"
LED = "pal commander 2 *; me soldier 3; foe soldier 4"
LED_FROM_AFAR = "pal commander 1 *; me soldier 3; foe soldier 4"
THEY_ARE_LED = "me soldier 3; foe soldier 4; foe2 commander 5 *"
LED_TANKS = "pal tank 1 *; me tank 3; foe tank 4"
REFUSED = {"refused": (False, True)}
ALLOWED = {"refused": (True, False)}

# The ability, a position where it acts, what it changes from and to, and one where it does nothing.
# After a bar, `defensive` makes the shot defensive fire.
SHOTS = [
    (
        "Close Assault 7",
        "me soldier 4 *; foe tank 4; 4=f",
        {"dice": (5, 7), "cover_needs": (6, None)},
        ARMOUR,
    ),
    (
        "Hand to Hand 10",
        "me soldier 4 *; foe soldier 4; 4=f",
        {"dice": (8, 10), "cover_needs": (5, None)},
        MEN,
    ),
    ("Flanking Attack", f"{ARMOUR} east", {"dice": (5, 6)}, ARMOUR),
    ("Commander Hunter", "me soldier 3 *; foe commander 4", {"dice": (8, 10)}, MEN),
    ("Gun Crew Hunter", "me soldier 3 *; foe gun 4", {"dice": (8, 10)}, MEN),
    ("Gun Crew Hunter", "me soldier 3 *; foe howitzer 4", {"dice": (5, 7)}, ARMOUR),
    ("SS Hunter", "me soldier 3 *; foe ss 4", {"dice": (8, 10)}, MEN),
    ("Steady Firing", MEN, {"dice": (8, 10)}, "me soldier 3 *; foe plane 4"),
    (
        "Fury 2",
        f"{MEN}; foe2 soldier 9 destroyed",
        {"dice": (8, 10)},
        f"{MEN}; pal soldier 9 destroyed",
    ),
    ("Coordinated Fire", f"{MEN}; pal commander 2", {"dice": (8, 9)}, f"{MEN}; pal commander 1"),
    ("Surprise Fire", f"{MEN}; 3=f", {"dice": (8, 9)}, f"{MEN}; 3=t"),
    ("Quick Swivel", f"{MEN}|defensive", {"dice": (8, 9)}, MEN),
    (
        "Open Back",
        "me soldier 3; foe tank 4 east *",
        {"dice": (5, 8)},
        "me soldier 3; foe tank 4 *",
    ),
    (
        "Open-exposed Crew",
        "me soldier 3; foe tank 4 *",
        {"dice": (5, 8)},
        "me tank 3; foe tank 4 *",
    ),
    (
        "Improvisation",
        f"{ARMOUR}; pal tank 3 destroyed",
        {"dice": (5, 13)},
        f"{ARMOUR}; pal tank 2 destroyed",
    ),
    ("Inaccurate 1", MEN, {"needs": (4, 5)}, None),
    ("Ruthless", f"{ARMOUR} damaged", {"needs": (4, 3)}, ARMOUR),
    ("Crack Shot", MEN, {"needs": (4, 3)}, "me soldier 3 *; foe plane 4"),
    ("Tank Hunter", ARMOUR, {"needs": (4, 3)}, MEN),
    ("Gung Ho", f"{MEN}|defensive", {"needs": (4, 3)}, MEN),
    ("Shock Troop", MEN, {"needs": (4, 3)}, "me soldier 3 *; foe plane 4"),
    ("Open Crew", "me tank 3 *; foe soldier 5", {"needs": (4, 5)}, "me tank 3 *; foe soldier 6"),
    ("Slow", "me plane 3; foe plane 4 *", {"needs": (5, 4)}, "me soldier 3; foe plane 4 *"),
    ("Antiair", "me soldier 3 *; foe plane 4", {"needs": (5, 4)}, MEN),
    ("Antiair", "me gun 3 *; foe plane 4", ALLOWED, None),
    ("Ace", "me plane 3 *; foe plane 4", {"needs": (5, 4)}, None),
    (
        "Antiair Support",
        "me soldier 3 *; pal gun 3 +Antiair; foe plane 4",
        {"needs": (5, 4)},
        "me soldier 3 *; pal gun 2 +Antiair; foe plane 4",
    ),
    ("Shrapnel 2", MEN, {"success_worth": (1, 2)}, "me soldier 3 *; foe plane 4"),
    ("Guard Crew", MEN, {"ones_rerolled": (0, 1)}, None),
    (
        "Veteran Guard",
        "me tank 3 * disrupted; foe tank 4",
        {"needs": (5, 4), "ones_rerolled": (0, 2)},
        None,
    ),
    ("Lead the Way", MEN, {"has_reroll": (False, True)}, None),
    ("Hardened Veteran", MEN, {"has_reroll": (False, True)}, None),
    ("Vast Experience", MEN, {"six_worth": (1, 2)}, None),
    ("Jet", "me plane 3 *; foe plane 4", {"six_worth": (1, 2)}, "me plane 3 *; foe tank 4; 4=f"),
    ("Jet", "me plane 3 *; foe soldier 4; 4=m", REFUSED, "me plane 3 *; foe soldier 4; 4=h"),
    (
        "Hull-Mounted Flamethrower",
        "me tank 3 *; foe soldier 4; 4=f",
        {"cover_needs": (4, None), "killing_sixes": (None, 3)},
        "me tank 3 * west; foe soldier 4",
    ),
    (
        "Flamethrower",
        "me tank 3 * west; foe soldier 4; 4=f",
        {"cover_needs": (4, None), "killing_sixes": (None, 3)},
        "me tank 3 *; foe plane 4",
    ),
    (
        "Sirens",
        "me plane 3 *; foe soldier 4",
        {"free_successes": (0, 1)},
        "me plane 3 *; foe tank 4",
    ),
    (
        "Entrenched",
        "me soldier 3; foe soldier 4 *",
        {"defence": (4, 5)},
        "me soldier 3; foe soldier 4 * moved",
    ),
    ("Gun Shield", "me soldier 3; foe gun 8 *", {"defence": (4, 5)}, "me tank 3; foe gun 8 *"),
    (
        "Sideskirts",
        "me soldier 3 +Close_Assault_7; foe tank 4 *",
        {"defence": (5, 6)},
        "me soldier 3; foe tank 4 *",
    ),
    (
        "Elusive",
        "me soldier 3; foe soldier 4 *; 4=m",
        {"defence": (4, 5)},
        "me soldier 3; foe soldier 4 *; 4=t",
    ),
    ("Elusive", "me soldier 3; foe soldier 4 *; 4=f", {"defence": (4, 5)}, None),
    (
        "Mobility",
        "me soldier 3; foe soldier 4 *|defensive",
        {"defence": (4, 5)},
        "me soldier 3; foe soldier 4 *",
    ),
    ("Superior Armor 3", "me tank 3; foe tank 4 * east", {"second_hit_margin": (1, 3)}, None),
    ("Steely Resolve 2", "me tank 3; foe soldier 4 *", {"second_hit_margin": (1, 2)}, None),
    (
        "Superior Frontal Armor 2",
        "me tank 3; foe tank 4 *",
        {"second_hit_margin": (1, 2)},
        "me tank 3; foe tank 4 * east",
    ),
    ("Bombardment", f"{MEN}; 4=t", {"cover_needs": (4, None)}, None),
    ("Bombardment", "me tank 3 *; foe plane 4", REFUSED, None),
    (
        "Hard to Spot",
        "me soldier 3; foe soldier 4 *; 4=f",
        {"cover_needs": (4, 3)},
        "me soldier 3; foe soldier 4 *",
    ),
    ("Large Silhouette", "me soldier 3; foe tank 4 *; 4=f", {"cover_needs": (5, 6)}, None),
    (
        "Subtle",
        "me soldier 3; foe soldier 8 *; 8=f",
        {"cover_needs": (4, 3)},
        "me soldier 3; foe soldier 7 *; 7=f",
    ),
    (
        "Urban Combat",
        "me soldier 3; foe soldier 4 *; 4=t",
        {"cover_needs": (4, 3)},
        "me soldier 3; foe soldier 4 *; 4=f",
    ),
    ("Seasoned Crew", f"{MEN}; 4=t", {"cover_needs": (4, 5)}, MEN),
    (
        "Forest Camouflage",
        "me soldier 3; foe soldier 8 *; 8=f",
        {"cover_needs": (4, 1)},
        "me soldier 3; foe soldier 8 *; 8=t",
    ),
    (
        "Low Silhouette",
        "me tank 3; foe tank 4 *",
        {"cover_needs": (None, 6)},
        "me tank 3; foe tank 4 *; 4=f",
    ),
    ("Tall Silhouette", "me tank 3; foe tank 4 *; 4=f", {"cover_needs": (5, None)}, None),
    ("Enhanced Range 16", "me gun 1 *; foe soldier 17", ALLOWED, "me gun 1 *; foe soldier 18"),
    ("Extended Range 10", "me tank 1 *; foe tank 11", ALLOWED, "me tank 1 *; foe soldier 11"),
    ("Limited Range 2", "me soldier 3 *; foe soldier 6", REFUSED, "me soldier 3 *; foe soldier 5"),
    ("Agility", "me plane 3 *; foe plane 5", {"dice": (6, 8)}, "me plane 3 *; foe soldier 5"),
    ("Agility", "me plane 3 *; foe plane 8", ALLOWED, "me plane 3 *; foe plane 9"),
    (
        "Dismounted Attack",
        "me soldier 3 *; foe tank 5",
        {"dice": (3, 5)},
        "me soldier 3 *; foe tank 5; foe2 soldier 2",
    ),
    ("Concealed", "me tank 3; foe soldier 8 *; 8=f", REFUSED, "me tank 3; foe soldier 8 *"),
    ("Camouflaged", "me tank 3; foe soldier 5 *", REFUSED, "me tank 3; foe soldier 5 * moved"),
    (
        "Superior Camouflage",
        "me tank 3; foe soldier 5 * moved; 5=f",
        REFUSED,
        "me tank 3; foe soldier 5 *",
    ),
    (
        "Experienced Recon",
        "me tank 3 *; foe soldier 7 +Camouflaged",
        ALLOWED,
        "me tank 3 *; foe soldier 8 +Camouflaged",
    ),
    ("No Turret", "me tank 3 * west; foe tank 4", REFUSED, "me tank 3 * west; foe soldier 4"),
    ("Fixed Gun", "me tank 3 * west; foe tank 4", REFUSED, "me tank 3 *; foe tank 4"),
    ("Fixed Howitzer", "me tank 3 * west; foe soldier 4", REFUSED, "me tank 3 *; foe soldier 4"),
    ("Fixed Rear Gun", "me tank 3 *; foe tank 4", REFUSED, "me tank 3 * west; foe tank 4"),
    ("Turret Lock", f"{MEN}; 3=h", REFUSED, MEN),
    ("Collapsible Screen", "me tank 3 *; foe tank 4; 3=p", REFUSED, MEN),
    ("Undermanned", "me gun 3 * disrupted; foe tank 4", REFUSED, MEN),
    ("Limited Ammo", f"{MEN}|defensive", REFUSED, MEN),
    (
        "Superior Optics",
        "me tank 3 *; foe tank 7; 3=h 5=f",
        ALLOWED,
        "me tank 3 *; foe tank 7; 3=h 5=f 6=f",
    ),
    (
        "Indirect Fire",
        "me gun 1 *; 2=f; pal spotter 3; foe soldier 6",
        ALLOWED,
        "me gun 1 *; 2=f; pal spotter 3; foe tank 6",
    ),
    (
        "Improved Indirect Fire",
        "me gun 1 *; 2=f; pal commander 3; foe soldier 7",
        ALLOWED,
        "me gun 1 *; 2=f; pal commander 3; foe soldier 8",
    ),
    (
        "Improved Indirect Fire",
        "me gun 1 *; 2=f; pal spotter 3; foe soldier 8",
        ALLOWED,
        "me gun 1 *; 2=f; pal commander 3 nation:UK; foe soldier 7",
    ),
    (
        "Spotter",
        "me plane 9; pal soldier 2 *; foe soldier 10",
        {"dice": (8, 9)},
        "me plane 9; pal soldier 1 *; foe soldier 10",
    ),
    (
        "Exposed Transport",
        "me soldier 3; foe2 tank 4 *; foe soldier 4 in:foe2",
        ALLOWED,
        "me soldier 3; foe2 tank 4 *; foe soldier 4 in:foe2|defensive",
    ),
    (
        "Veteran Crew",
        "me tank 3 * disrupted; foe tank 4",
        {"needs": (5, 4)},
        "me tank 3 * damaged; foe tank 4",
    ),
    ("Flammable", "me soldier 3; foe depot 4 *", {"ignites_on": (None, 5)}, None),
    ("Overheat", MEN, {"jamming_ones": (0, 3)}, None),
    (
        "Improved Accuracy",
        "pal commander 2 *; me soldier 3; foe soldier 9",
        {"dice": (4, 6)},
        "pal commander 2 *; me soldier 3; foe soldier 10",
    ),
    ("Tenacity", "pal commander 2 *; me soldier 3; foe soldier 3", {"dice": (8, 9)}, LED),
    ("Tides of War", f"{LED}; foe2 tank 9 destroyed", {"dice": (8, 9)}, LED),
    (
        "Paratrooper Commander",
        "pal commander 2 *; me soldier 3 +Paratrooper; foe soldier 4",
        {"dice": (8, 9)},
        LED,
    ),
    ("Stalwart", f"{LED}|defensive", {"needs": (4, 3)}, f"{LED_FROM_AFAR}|defensive"),
    (
        "Bravery Enforcement",
        "pal commander 2 *; me soldier 3 disrupted; foe soldier 4",
        {"needs": (5, 4)},
        "me commander 3 * disrupted; foe soldier 4",
    ),
    (
        "Pinpointer",
        f"{LED}; 4=f",
        {"cover_needs": (4, 5)},
        "pal commander 2 * disrupted; me soldier 3; foe soldier 4; 4=f",
    ),
    ("Elan", f"{THEY_ARE_LED}|defensive", {"defence": (4, 5)}, THEY_ARE_LED),
    ("Fearless", f"{THEY_ARE_LED}|defensive", {"defence": (4, 5)}, THEY_ARE_LED),
    (
        "Terrain Expert",
        "me soldier 1; foe soldier 6; foe2 commander 7 *",
        {"defence": (4, 5)},
        THEY_ARE_LED,
    ),
    (
        "Dispersal",
        "me soldier 3 +Blast; foe soldier 4; foe2 commander 5 *",
        {"defence": (4, 5)},
        THEY_ARE_LED,
    ),
    (
        "Defensive Preparation",
        "me soldier 3; foe gun 4; foe2 commander 5 *",
        {"defence": (4, 5)},
        THEY_ARE_LED,
    ),
    ("Intimidation", "me soldier 3; foe tank 4 *", {"needs": (4, 5)}, "me tank 3; foe tank 4 *"),
    ("Command Leadership", LED_TANKS, {"dice": (13, 14)}, f"{LED_TANKS}|defensive"),
    (
        "Command Ruthless",
        f"{LED_TANKS} disrupted",
        {"needs": (4, 3)},
        "pal tank 1 *; me tank 3 +Ruthless; foe tank 4 disrupted",
    ),
    (
        "Plentiful Ammo",
        "pal depot 19 *; me soldier 3; foe soldier 4",
        {"ones_rerolled": (0, 40)},
        "pal depot 19 *; me plane 3; foe soldier 4",
    ),
]
TRIED.update(name_in(row[0]) for row in SHOTS)


def planned(position, ability):
    text, _, defensive = position.partition("|")
    return plan_shot(bench(text, ability).field, "me", "foe", defensive=bool(defensive))


def change(position, ability):
    """Each number of the shot that the ability changes, from and to."""
    before, after = planned(position, ""), planned(position, ability)
    if before.objections or after.objections:
        refused = bool(before.objections), bool(after.objections)
        return {"refused": refused} if len(set(refused)) == 2 else {}
    old, new = (shot.attacks[0].blow._asdict() for shot in (before, after))
    return {name: (old[name], new[name]) for name in old if old[name] != new[name]}


@pytest.mark.parametrize(("ability", "acts", "expected", "idle"), SHOTS, ids=[r[0] for r in SHOTS])
def test_an_ability_changes_a_shot_where_it_should_and_is_named(ability, acts, expected, idle):
    assert change(acts, ability) == expected
    assert name_in(ability) in working(planned(acts, ability))
    if idle:
        assert change(idle, ability) == {}


def test_abilities_of_one_name_never_add_up_and_different_ones_do():
    twice = "pal commander 2 +Tenacity; pal2 commander 3 +Tenacity; me soldier 3 *; foe soldier 3"
    assert planned(twice, "").attacks[0].blow.dice == 9
    assert planned(twice, "Steady Firing").attacks[0].blow.dice == 11


def test_close_assault_is_kept_where_an_open_backs_extra_die_would_cost_a_cover_roll():
    def dice(ground):
        position = f"me soldier 4 +Close_Assault_7; foe tank 4 * +Hard_to_Spot; 4={ground}"
        return planned(position, "Open Back").attacks[0].blow.dice

    assert [dice("."), dice("f")] == [8, 7]


def test_a_commander_commands_from_a_transport():
    aboard = "pal2 tank 2 +Transport; pal commander 2 in:pal2 *; me soldier 3; foe soldier 3"
    assert change(aboard, "Tenacity") == {"dice": (8, 9)}
