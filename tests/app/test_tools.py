"""What must hold of every tool that is declared."""

import pkgutil
from collections import Counter
from importlib import import_module

import pytest

import hexaid.app
from hexaid.app.menus import SECOND_KEYS
from hexaid.app.tool import Tool
from hexaid.app.tools import TOOLS
from hexaid.files.sources import open_source
from tests.app.plain import PlainPlayer

TABLES = pytest.mark.parametrize("source", ["tractable", "red-dawn"])


def descendants(kind):
    return {found for child in kind.__subclasses__() for found in (child, *descendants(child))}


def test_every_tool_that_is_declared_is_listed_under_a_name_of_its_own():
    for module in pkgutil.walk_packages(hexaid.app.__path__, "hexaid.app."):
        import_module(module.name)
    assert {kind for kind in descendants(Tool) if "spec" in vars(kind)} == set(TOOLS)
    assert len({kind.spec.name for kind in TOOLS}) == len(TOOLS)


def test_what_a_declaration_names_is_there():
    for spec in (kind.spec for kind in TOOLS):
        assert spec.on_open_table in (None, *(kind.spec.name for kind in TOOLS))


@TABLES
def test_each_tools_key_opens_it_and_no_key_has_two_meanings(source):
    player = PlainPlayer(open_source(source, 0))
    player.items += player.app.tools.items("help")  # That menu is the window's own.
    tables = (None, player.session.table)
    keys = Counter(key for item in player.items if item.table in tables for key in item.keys)
    keys.update(SECOND_KEYS.values())
    assert max(keys.values()) == 1
    for spec in (kind.spec for kind in TOOLS if kind.spec.key and kind.spec.table in tables):
        player.press(spec.key)
        assert (player.app.tools.name, bool(player.screen.answer)) == (spec.name, True)
