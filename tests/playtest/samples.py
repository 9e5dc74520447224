"""A scenario that is played in a moment, and reports of games that were never played."""

import os
import sys
import time
from random import Random

from hexaid.files.scenarios import load_scenario
from hexaid.game.state import State
from hexaid.playtest import variants
from hexaid.playtest.plan import Plan
from hexaid.playtest.records import Loss, Record, StreamCrossing
from hexaid.playtest.report import Report
from tests.tables import H, tractable

SKIRMISH = """\
format: 1
title: Skirmish
rules: aam
deck: tractable
map:
  sheets:
    - sheet: {format: 1, letter: A, rows: [. . . ., . f ., . . . ., . h ., . . . .]}
clock:
  turns: 2
  set-up: [blue, red]
  first: red
  phases:
    - {name: Initiative, kind: initiative}
    - {name: movement, kind: movement, player: first}
    - {name: movement, kind: movement, player: second}
    - {name: assault, kind: assault, player: first}
    - {name: assault, kind: assault, player: second}
    - {name: Casualties, kind: casualties}
sides:
  red: {name: Reds, units: {sherman: 1, infantry: 1, firefly: 0}}
  blue: {name: Blues, units: {panzer: 1, mg42: 1}}
options:
  firefly: {text: A Firefly too, favours: red, add: {firefly: firefly}}
parts:
  combat: aam-combat
  score:
    kind: score
    destroyed: {share: 1/2}
    damaged: {share: 1/4}
    objectives: [{name: The hill, hex: '0203', side: red, points: 10}]
rulings:
  contested:
    title: Contested objectives
    text: What contests a hex.
    options: {same-hex: In it., adjacent: Next to it.}
"""


def skirmish_file(folder, *edits, name="skirmish.yaml"):
    text = SKIRMISH
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def skirmish(folder, *edits):
    return State.new(load_scenario(skirmish_file(folder, *edits)), 0)


def plan_of(games, *changes, start=None, seed=0, **players):
    start = start or State.new(tractable(), 0)
    others = (variants.changed(start, [change]) for change in changes)
    return Plan((variants.base(start), *others), players, games, seed)


def by_margins(margins):
    return [Record(n, (100 + margin, 100)) for n, margin in enumerate(margins, start=1)]


def report_of(base, *others, start=None):
    """Each variant is a list of margins."""
    start = start or State.new(tractable(), 0)
    plan = plan_of(len(base), *list(start.scenario.options)[: len(others)], start=start)
    return Report(plan, [by_margins(margins) for margins in (base, *others)])


def eventful_report(scenario=None):
    """Four games of Tractable: two Canadian wins, a German win and a draw."""
    bridge, ford = (H("0607"), H("0608")), (H("0206"), H("0207"))
    twice = (
        StreamCrossing("m10", *bridge),
        StreamCrossing("m10", *ford),
        StreamCrossing("nco", *bridge),
    )
    games = [
        Record(1, (120, 90.5), 3, twice, losses=(Loss("tiger", H("0611")),)),
        Record(2, (101, 100), 3, (StreamCrossing("m10", *bridge),), mired=("m10",)),
        Record(3, (60, 130), 4, (), ("m10",), ("m10",), (Loss("m10", H("0206")),)),
        Record(4, (100, 100), None, losses=(Loss("m10", H("0206")), Loss("nco", H("0206")))),
    ]
    start = State.new(scenario or tractable(), 0)
    return Report(plan_of(4, "panther", start=start), [games, by_margins([5, 5, 5, 5])])


def with_names(name):
    """Tractable, with that as the name of everything that a report names."""
    old = tractable()
    return old.replace(
        title=name,
        sides={k: side.replace(name=name) for k, side in old.sides.items()},
        options={k: option.replace(text=name) for k, option in old.options.items()},
        deck=old.deck.replace(cards={k: card.replace(name=name) for k, card in old.cards.items()}),
    )


# What a worker can be given in place of a game.


def unevenly(plan, variant, number):
    time.sleep(0.05 * (number % 3 == 1))
    return Record(number, (number, variant))


def raising(plan, variant, number):
    if (number, variant) == (4, 1):
        raise ZeroDivisionError("no dice")
    return unevenly(plan, variant, number)


def dying(plan, variant, number):
    if number == 3:
        os._exit(9)
    return unevenly(plan, variant, number)


def hanging(plan, variant, number):
    time.sleep(600 * ((number, variant) >= (3, 1)))
    return Record(number, (os.getpid(), "PySide6" in sys.modules))


EFFECTS = {"panther": 20, "sandbags": -25, "firefly-for-churchill": -35, "lieutenant": 5}


def by_options(plan, variant, number):
    """The first side leads by 60, give or take 50, and by the effects of the variant's options."""
    options = plan.variants[variant].start.options
    luck = Random(f"{plan.seed}/{number}/{options}").uniform(-50, 50)
    return Record(number, (160 + luck + sum(EFFECTS.get(name, 0) for name in options), 100))
