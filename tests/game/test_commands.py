"""What every command has: a kind, a giver, words, and a form as data."""

import json
from dataclasses import replace

import pytest

from hexaid.errors import InputError
from hexaid.game import orders, questions
from hexaid.game.command import Command, Order, command_from_data, command_kinds, command_to_data
from hexaid.game.commands.engineering import BackOut, Demolish
from hexaid.game.commands.firing import Fire
from hexaid.game.commands.miniatures import RemoveMudMarker, RollBackOut
from hexaid.game.commands.moving import Move, Turn
from hexaid.game.commands.set_up import Deploy
from hexaid.game.commands.smoke import RollDensity, RollEdge
from hexaid.game.commands.transport import Dismount, Embark
from hexaid.game.commands.turns import GoFirst, NextPhase, SetStrict
from hexaid.game.pending import InitiativeChoice
from hexaid.model.sketches import Sketch
from hexaid.model.units import Marker, MudMarker
from hexaid.rules.hex_game.blows import Blow
from tests.game.hex_game.games import game
from tests.tables import H, S, position, tractable


def example(kind):
    """A command of that kind, with a value for each field by the field's name."""
    side = S("0303/0403")
    values = {
        **dict.fromkeys(("unit", "target", "firer", "transport", "aboard"), "m10"),
        **dict.fromkeys(("part", "action", "mark", "name", "option", "side", "summary"), "word"),
        **dict.fromkeys(("is_so", "is_there", "is_strict", "has_moved"), True),
        **dict.fromkeys(("file", "depth", "hits", "back_out"), 3),
        **dict.fromkeys(("hex", "to"), H("0303")),
        **dict.fromkeys(("hexes", "path"), (H("0303"), H("0403"))),
        "blow": Blow(7, 4, 5, cover_needs=4),
        "order": 25,
        "using": "Bombs",
        "units": ("m10", "arv"),
        "chosen": (Deploy("m10", H("0303")),),
        "condition": "damaged",
        "facing": "east",
        "feature": "hedge",
        "files": (3, 2),
        "hexside": side,
        "marker": Marker(kind="fascine", hexside=side, side="canadian"),
        "mover": replace(questions.mover(position(), "m10"), barred=side, full=frozenset(side)),
        "options": ("one", "two"),
        "scenario": tractable(),
        "sides": frozenset([side]),
        "sketch": Sketch(turn=1, points=((1, 2.5),), text="Here"),
        "stage": "thinning",
        "status": "mired",
        "terrain": "forest",
    }
    if kind in (RollBackOut, RemoveMudMarker):
        values["marker"] = MudMarker(card="m10", hex=H("0303"), across=H("0403"))
    return kind(**{name: values[name] for name in kind.__dataclass_fields__ if name in values})


def subclasses(kind):
    return {found for child in kind.__subclasses__() for found in (child, *subclasses(child))}


def test_every_command_has_a_kind_of_its_own():
    ours = (kind for kind in subclasses(Command) if kind.__module__.startswith("hexaid."))
    kinds = [kind.kind for kind in ours if hasattr(kind, "kind")]
    assert sorted(kinds) == sorted(command_kinds())
    assert command_kinds()["move"] is Move


@pytest.mark.parametrize("kind", command_kinds())
def test_a_command_is_written_as_data_and_read_back(kind):
    command = example(command_kinds()[kind])
    data = json.loads(json.dumps(command_to_data(command)))
    assert data["kind"] == kind
    assert command_from_data(data) == command


def test_data_names_hexes_and_takes_any_sequence():
    data = {"kind": "move", "unit": "m10", "path": ["0303"], "is_onward": False}
    assert command_to_data(Move("m10", [H("0303")])) == data
    assert command_to_data(RollEdge(range(2, 0, -1))) == {"kind": "roll-edge", "files": [2, 1]}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"kind": "mov"}, "did you mean"),
        ({}, "unknown command"),
        ({"kind": "move", "unit": "m10"}, "move.path"),
        ({"kind": "move", "unit": "m10", "path": ["there"]}, "unknown hex"),
        ({"kind": "next-phase", "unit": "m10"}, "next-phase.unit"),
    ],
)
def test_malformed_data_is_refused(data, cause):
    with pytest.raises(InputError, match=cause):
        command_from_data(data)


@pytest.mark.parametrize(
    ("base", "members", "cause"),
    [
        (Command, {"kind": "new", "run": print}, "has no label"),
        (Command, {"label": "new", "run": print}, "has no kind"),
        (Order, {"kind": "new", "label": "new", "carry_out": print}, "has no describe"),
        (Command, {"kind": "move", "label": "new", "run": print}, "already the kind of Move"),
        (Dismount, {"kind": "new", "label": "new"}, "would inherit the words"),
    ],
)
def test_an_incomplete_command_is_an_error_as_it_is_defined(base, members, cause):
    with pytest.raises(TypeError, match=cause):
        type(base)("New", (base,), members)
    assert "new" not in command_kinds()


def test_commands_describe_themselves():
    view = game("m10=0112 kangaroo-1=0212 nco=kangaroo-1").view()
    label, name = view.board.label, view.field.name
    for command, words in [
        (Move("m10", [H("0113")]), f"Move to {label(H('0113'))}"),
        (Turn("m10", "east"), "Face east"),
        (Fire("m10", "nco", "Rocket Salvo"), f"Fire the Rocket Salvo at {name('nco')}"),
        (Deploy("m10", H("0113")), f"Set up in {label(H('0113'))}"),
        (Embark("nco", "kangaroo-1"), f"Board {name('kangaroo-1')}"),
        (Dismount("nco"), "Leave the transport"),
        (BackOut("m10"), "Back out: 3+, 67%"),
        (RollDensity([H("0113")]), "Roll 1 density die"),
        (NextPhase(), "End the Canadian movement"),
        (SetStrict(True), "Switch strict play"),
    ]:
        assert command.describe(view) == words
    assert orders.special_orders(view, "nco")[0] == Dismount("nco")


def test_a_command_knows_its_actor_and_who_may_give_it():
    view = game("m10=0112").view()
    order = Demolish("m10", S("0112/0212"))
    assert (order.actor, order.given_by(view)) == ("m10", "canadian")
    assert (NextPhase().actor, NextPhase().given_by(view)) == (None, "canadian")
    assert SetStrict(True).given_by(view) is None
    assert BackOut("nobody").given_by(view) is None
    asked = view.replace(pending=InitiativeChoice(winner="german"))
    assert GoFirst("canadian").given_by(asked) == "german"
