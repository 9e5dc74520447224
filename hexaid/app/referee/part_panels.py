"""What a scenario's parts have to say, as blocks."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from hexaid.app.blocks import Block, Button, Note, Table, Text
from hexaid.app.memo import Memo
from hexaid.app.session import Session
from hexaid.game import questions
from hexaid.game.commands.open_table import Press
from hexaid.game.state import View
from hexaid.rules.parts.base import Part
from hexaid.rules.parts.panels import PanelLine, PanelTable


class PartPanels:
    def __init__(self, session: Session, pinned: bool) -> None:
        self._session, self._pinned = session, pinned
        self._sections, self._blocks = Memo(self._gathered), Memo(self._made)

    def blocks(self) -> list[Block]:
        return self._blocks.of(self._session.view)

    def first_owed(self) -> Press | None:
        """The button that a roll or a typed die is for."""
        sections = self._sections.of(self._session.view).values()
        lines = (
            (part, line) for own in sections for part, line in own if isinstance(line, PanelLine)
        )
        owed = (Press(part, a.name) for part, line in lines for a in line.actions if a.is_primary)
        return next(owed, None)

    def _gathered(self, view: View) -> dict[str, list[tuple[str, PanelLine | PanelTable]]]:
        """By heading; those with something urgent come first."""
        sections: dict[str, list[tuple[str, PanelLine | PanelTable]]] = {}
        for name, part, state in questions.shown_parts(view):
            for line in part.lines(state, view.setting) if part.pinned == self._pinned else ():
                sections.setdefault(_heading(view, part), []).append((name, line))

        def is_calm(heading: str) -> bool:
            return not any(isinstance(x, PanelLine) and x.is_urgent for _, x in sections[heading])

        return {heading: sections[heading] for heading in sorted(sections, key=is_calm)}

    def _made(self, view: View) -> list[Block]:
        return [block for item in self._sections.of(view).items() for block in self._section(*item)]

    def _section(
        self, heading: str, lines: list[tuple[str, PanelLine | PanelTable]]
    ) -> Iterator[Block]:
        if not self._pinned:
            yield Text(heading, "heading")
        for part, line in lines:
            if isinstance(line, PanelTable):
                yield Table(line.rows)
                continue
            buttons = [
                Button(action.text, partial(self._press, part, action.name), action.is_primary)
                for action in line.actions
            ]
            yield Note(line.lead, line.text, buttons, line.is_urgent)

    def _press(self, part: str, action: str) -> None:
        self._session.do(Press(part, action))


def _heading(view: View, part: Part[Any]) -> str:
    """On hexes the lines share the panel with the game, so they go under two headings at most."""
    if part.heading and view.board.scale:
        return part.heading
    return "Victory" if "Victory" in part.heading or part.kind == "result" else "Special rules"
