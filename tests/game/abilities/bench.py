"""Small positions for trying one ability, each written in a line.

`me soldier 3 *; foe tank 5 east; 5=f` has an Allied soldier with the ability on trial in column 3,
and an Axis tank that faces away from it, in forest. Units whose ids begin with `foe` are Axis.
Everything is in row 3, unless a hex has four digits. The Allies face east, and the Axis west.
`+Heavy_Armor` gives another ability, `in:pal` a seat, and `5/6=stream` a hexside.
"""

from functools import cache

import pytest

from hexaid.board.layout import Layout, Placement
from hexaid.files.standard import standard_template
from hexaid.game.commands.firing import Fire
from hexaid.game.commands.moving import Move
from hexaid.game.commands.turns import GoFirst, NextPhase
from hexaid.game.state import State
from hexaid.game.words import fire_words, move_words
from hexaid.geometry.hexes import Hexside
from hexaid.model.cards import Card
from hexaid.model.clock import Time
from tests.tables import do, sheet

COLUMNS = 20
_INFANTRY = {"speed": 1, "defence": "4/4", "at-soldiers": "8/6/4", "at-vehicles": "5/3/2"}
_ARMOUR = {"speed": 4, "defence": "5/3", "at-soldiers": "9/7/5", "at-vehicles": "13/11/10"}
CARDS = {
    "soldier": {"type": "soldier", **_INFANTRY},
    "commander": {"type": "commander", **_INFANTRY},
    "cavalry": {"type": "cavalry", **_INFANTRY, "speed": 3},
    "spotter": {"type": "spotter", **_INFANTRY},
    "ss": {"type": "soldier", **_INFANTRY, "name": "SS Rifles"},
    "gun": {"type": "artillery", **_INFANTRY, "speed": 0},
    "depot": {"type": "soldier", **_INFANTRY, "speed": 0, "subtypes": ["support"]},
    "tank": {"type": "tracked", **_ARMOUR},
    "slow-tank": {"type": "tracked", **_ARMOUR, "speed": 2},
    "howitzer": {"type": "tracked", **_ARMOUR, "subtypes": ["artillery"]},
    "plane": {"type": "aircraft", "defence": "4/4", "at-soldiers": "8/6/-", "at-vehicles": "7/5/-"},
    "obstacle": {"type": "obstacle"},
}
PHASES = {
    "movement": ("movement", "first"),
    "their movement": ("movement", "second"),
    "flight": ("flight", None),
    "airstrike": ("airstrike", "first"),
    "assault": ("assault", "first"),
    "their assault": ("assault", "second"),
}
TRIED = set()
"""The names of the abilities that have a test."""


def place(word):
    return word if len(word) == 4 else f"{int(word):02}03"


def at(state, word):
    return state.board.find(place(str(word)))


@cache
def bench(text, ability="", phase="assault"):
    """Turn 2 of a game in which the Allies go first."""
    entries = [entry.split() for entry in text.split(";")]
    units = {words[0]: words[1:] for words in entries if "=" not in words[0]}
    ground = [word.split("=") for words in entries if "=" in words[0] for word in words]
    template = standard_template()
    sides = {
        name: side.replace(units={k: 1 for k in units if k.startswith("foe") == (name == "axis")})
        for name, side in template.sides.items()
    }
    scenario = template.replace(
        deck=template.deck.replace(cards={k: _card(k, w, ability) for k, w in units.items()}),
        map=Layout(sheets=(Placement(sheet=_sheet(ground)),)),
        sides=sides,
        parts={"combat": template.parts["combat"]},
    )
    state = State.new(scenario, 0)
    if phase == "set-up":
        return state.replace(mode="set-up", first="allied")
    kind, player = PHASES[phase]
    [index] = [
        i for i, p in enumerate(state.phases) if p.kind == kind and player in (p.player, None)
    ]
    placed = {k: _unit(state, k, words) for k, words in units.items()}
    return state.replace(units=placed, mode="play", first="allied", time=Time(turn=2, phase=index))


def _card(name, words, ability):
    others = [word[1:].replace("_", " ") for word in words if word.startswith("+")]
    nation = next((word[7:] for word in words if word.startswith("nation:")), "US")
    abilities = [ability] * (bool(ability) and "*" in words) + others
    keys = {"name": name, "nation": nation, "cost": 5, "abilities": abilities}
    return Card.model_validate(keys | CARDS[words[0]])


def _sheet(ground):
    rows, keys = [["."] * (COLUMNS - row % 2) for row in range(5)], {}
    for where, what in ground:
        names = list(map(place, where.split("/")))
        if what == "road":
            keys.setdefault("roads", []).append(names)
        elif what == "stream":
            keys.setdefault("streams", []).append("/".join(names))
        elif len(names) == 2:
            keys.setdefault("hexsides", {}).setdefault(what, []).append("/".join(names))
        else:
            rows[int(names[0][2:]) - 1][int(names[0][:2]) - 1] = what
    return sheet(*map(" ".join, rows), labels="four-digit", edges="whole", **keys)


def _unit(state, name, words):
    unit, (_, where, *rest) = state.units[name], words
    is_vehicle, ways = state.field.card(name).is_vehicle, {"east", "west"}.intersection(rest)
    facing = ways.pop() if ways else "east" if unit.side == "allied" else "west"
    first, _, second = where.partition("/")
    hex_ = None if where == "-" else at(state, first)
    return unit.replace(
        hex=hex_,
        hexside=Hexside.between(hex_, at(state, second)) if second else None,
        facing=facing if is_vehicle else None,
        aboard=next((word[3:] for word in rest if word.startswith("in:")), None),
        this_game=("travel",) * ("moved" in rest),
        lost_on=int("destroyed" in rest),
        **{flag: flag in rest for flag in ("disrupted", "damaged", "destroyed")},
    )


def name_in(ability):
    return ability.rstrip("0123456789 ")


def trial(*abilities):
    """Make a test that must pass with each ability, and must fail with none."""
    TRIED.update(map(name_in, abilities))

    def decorate(body):
        @pytest.mark.parametrize("ability", abilities)
        def test(ability):
            body(ability)
            with pytest.raises((Exception, pytest.fail.Exception)):
                body("")

        return test

    return decorate


def shot(state, attacker="me", target="foe", using=None):
    return Fire(attacker, target, using or None).shot(state.view())


def working(planned):
    """All that the window says of a shot."""
    attacks = planned.attacks[:1]
    sums = (text for attack in attacks for _, text in fire_words.working(attack))
    return " ".join((*sums, *planned.notes, *planned.objections))


def go(state, unit, *path):
    return Move(unit, [at(state, word) for word in path])


def route_working(route):
    return " ".join((move_words.budget(route), *map(move_words.step_text, route.steps)))


def on_to(state, kind, side=None):
    """The next phase of a kind. The Allies go first."""
    while True:
        state = do(state, GoFirst("allied") if state.pending else NextPhase())
        if state.phase.kind == kind and side in (None, state.acting_side):
            return state
