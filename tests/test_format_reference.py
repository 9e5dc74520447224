"""docs/formats.md says what the schema says."""

import re
import shutil

import pytest

from hexaid.files.scenarios import check_document
from hexaid.files.validation import records_in
from hexaid.game.scenario import Scenario
from tests.tables import ROOT

PAGE = (ROOT / "docs/formats.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)


def test_there_is_an_example_of_each_kind_of_file_and_all_are_sound(tmp_path):
    shutil.copy(ROOT / "docs/window.png", tmp_path / "scan.png")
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
    assert re.search(rf"`{key}`|[ {{\n]{key}:", PAGE)
