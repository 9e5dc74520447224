"""Pages to read beside the map: the rulings, and a file's faults."""

from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path

from hexaid.app.blocks import Block, Button, Buttons, Note, Row, Rows, Text, Verdict
from hexaid.app.tool import Tool
from hexaid.app.workspaces import PAGES
from hexaid.files.document import FileError
from hexaid.game.commands.turns import SwitchRuling
from hexaid.game.questions import shown_rulings
from hexaid.game.words import counted, sentence
from hexaid.model.rulings import SOURCE_WORDS, Ruling


class RulingsPage(Tool):
    spec = PAGES.tool(
        "rulings",
        "Ru&lings",
        "L",
        menu="rulings",
        holds_computer=True,
        needs_playable=True,
        manual_page="rulings",
    )

    def blocks(self) -> list[Block]:
        intro = (
            "Where the texts are silent, hexaid rules as below. Each is our own guess, unless it "
            "says otherwise. Agree on them before you play, and click a setting to switch to it."
        )
        rulings = shown_rulings(self.view).items()
        switches_first = sorted(rulings, key=lambda item: not item[1].options)
        return [
            Buttons([Button("Back (Esc)", self.escape)]),
            Text(intro, "quiet"),
            *(block for name, ruling in switches_first for block in self._ruling(name, ruling)),
            *self._abilities(),
        ]

    def _abilities(self) -> Iterator[Block]:
        """Say how sure each ability is that a unit in view has."""
        cards = map(self.view.field.card, self.view.units if self.view.table.has_unit_rules else ())
        found = {
            a.name: a for c in cards for a, _ in c.played_abilities if a not in c.own_abilities
        }
        if found:
            yield Text("The abilities in this game", "heading")
        for name, ability in sorted(found.items()):
            guess = f" {SOURCE_WORDS['ours'].capitalize()}: {ability.ours}" * bool(ability.ours)
            yield Note(f"{name}:", f"{SOURCE_WORDS[ability.source]}.{guess}")

    def _ruling(self, name: str, ruling: Ruling) -> Iterator[Block]:
        yield Text(ruling.title, "heading")
        sureness = f" ({SOURCE_WORDS[ruling.source].capitalize()}.)" * (ruling.source != "ours")
        yield Text(ruling.text + sureness)
        if ruling.options:
            now, options = self.view.rulings[name], list(ruling.options)
            rows = [
                Row(
                    "●" if option == now else "○", text + " (Default.)" * (option == ruling.default)
                )
                for option, text in ruling.options.items()
            ]
            yield Rows(rows, lambda at: self._switch(name, options[at]), options.index(now))

    def _switch(self, name: str, option: str) -> None:
        if option != self.view.rulings[name]:
            self.session.do(SwitchRuling(name, option))


class FaultsPage(Tool):
    """Why a file did not open."""

    spec = PAGES.tool("faults", "", "", menu=None, in_practice="leaves")
    _MOST_LISTED = 200

    def show_for(self, source: str, error: FileError, retry: Callable[[], None]) -> None:
        self._source, self._faults, self._retry = source, error.faults, retry
        self.choose("faults")

    def blocks(self) -> list[Block]:
        found: list[Block] = [
            Verdict(f"{Path(self._source).name} did not open", "bad"),
            Text(f"It has {counted(len(self._faults), 'fault')}. Your game is as it was."),
            Buttons([Button("Try again", self._retry, True), Button("Back (Esc)", self.escape)]),
        ]
        for file, faults in groupby(self._faults[: self._MOST_LISTED], lambda f: f.spot.file):
            rows = [Row(f"{f.spot.line}:{f.spot.column}", sentence(f.cause)) for f in faults]
            found += [Text(f"{Path(file).name}, at line:column", "heading"), Rows(rows)]
        if len(self._faults) > self._MOST_LISTED:
            found.append(Text("The command 'hexaid check' lists them all.", "quiet"))
        return found
