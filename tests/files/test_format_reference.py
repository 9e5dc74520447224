"""docs/reference/formats.md and docs/reference/special-rules.md say what the schema says."""

import re
import shutil

import pytest

from hexaid.files.scenarios import check_document
from hexaid.files.validation import records_in
from hexaid.game.scenario import Scenario
from hexaid.rules.parts import AnyPart
from hexaid.rules.parts.base import Part
from hexaid.rules.parts.setting import Pick
from tests.tables import ROOT

FORMATS = (ROOT / "docs/reference/formats.md").read_text(encoding="utf-8")
DESIGNING = (ROOT / "docs/reference/special-rules.md").read_text(encoding="utf-8")
PAGES = FORMATS + DESIGNING
EXAMPLES = re.findall(r"```yaml\n(.*?)```", PAGES, re.DOTALL)
KINDS = {kind.model_fields["kind"].default: kind for kind in records_in(AnyPart)}
HEX_KINDS = {"smoke", "ford", "combat", "score"}


def test_there_is_an_example_of_each_kind_of_file_and_all_are_sound(tmp_path):
    shutil.copy(ROOT / "docs/pictures/sight.png", tmp_path / "scan.png")
    kinds = set()
    for example in EXAMPLES:
        (tmp_path / "example.yaml").write_text(example, encoding="utf-8")
        kinds.add(check_document(tmp_path / "example.yaml"))
    assert kinds == {"scenario", "sheet", "deck of cards"}


def keys(record):
    for field in record.model_fields.values():
        yield field.alias
        for inner in records_in(field.annotation):
            yield from keys(inner)


@pytest.mark.parametrize("key", sorted(set(keys(Scenario))))
def test_every_key_is_described(key):
    assert re.search(rf"`{key}`|[ {{\n]{key}:", PAGES)


def section(heading):
    return DESIGNING.split(f"# {heading}\n")[1].split("\n#")[0]


@pytest.mark.parametrize("name", sorted(KINDS.keys() - HEX_KINDS))
def test_a_part_has_its_keys_in_its_own_section_with_the_required_ones_in_bold(name):
    kind, text = KINDS[name], section(f"`{name}`")
    shared = section("Parts") + section("Picks")
    for key in keys(kind):
        is_shared = key in {"kind", *keys(Part), *keys(Pick)}
        assert f"`{key}`" in text + shared * is_shared
    for field in kind.model_fields.values():
        assert not field.is_required() or f"**`{field.alias}`**" in text
