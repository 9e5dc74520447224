"""The scenario's title, its terrain table, and the numbers of its base rules."""

from collections.abc import Iterator

from hexaid.app.blocks import Block, Chooser, Form, Text
from hexaid.app.editor.kinds import kind_form, rule_fields
from hexaid.app.editor.page import EditorPage
from hexaid.app.workspaces import EDITOR
from hexaid.schema import Frozen

# Each field's label, and its key.
_MOVEMENT = {
    "Road bonus": "road-bonus",
    "Roll to ford": "stream-roll",
    "Fording multiplies cost by": "stream-factor",
    "Roll at a hedge": "hedge-roll",
    "Speed lost when damaged": "damaged-speed-loss",
    "An attack die hits on": "attack-roll",
}
_RULES = " rules"


class NumbersPage(EditorPage):
    spec = EDITOR.tool("numbers", "Title and &numbers", "Ctrl+7", button="Numbers")
    section = _RULES

    def blocks(self) -> list[Block]:
        scenario = self.scenario
        words = _Words(title=scenario.title, subtitle=scenario.subtitle, credit=scenario.credit)
        text = self.fields(
            "the scenario", words, lambda new: scenario.replace(**new.field_values())
        )
        return [
            Form([text(key.capitalize(), key) for key in _Words.model_fields]),
            *(self._base_rules() if scenario.table_kind.has_unit_rules else ()),
            Text("The turns, the special rules and the victory are under Rules.", "quiet"),
        ]

    def _base_rules(self) -> Iterator[Block]:
        rules = self.scenario.rules
        sections = {_RULES: "Movement and range"}
        sections |= {name: f"Terrain: {name}" for name in rules.terrain}
        sections |= {name: f"Hexside: {name}" for name in rules.hexsides}
        section = self.section if self.section in sections else _RULES
        yield Chooser("Numbers", list(sections.items()), section, lambda k: self.set(section=k))
        if section != _RULES:
            yield kind_form(self, section)
            return
        field = rule_fields(self, "the base rules")
        bands = [field(f"{k.capitalize()} range, to", "range-bands", k) for k in rules.range_bands]
        yield Form([*(field(label, key) for label, key in _MOVEMENT.items()), *bands])


class _Words(Frozen):
    """The scenario's texts by themselves, so that changing one does not read the map again."""

    title: str
    subtitle: str = ""
    credit: str = ""
