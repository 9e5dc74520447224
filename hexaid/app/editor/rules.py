"""The scenario's special rules and areas, as sentences with blanks."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from itertools import groupby
from textwrap import shorten

from hexaid.app.blocks import Bar, Bars, Block, Button, Buttons, Note, Text
from hexaid.app.editor.filling import Filling
from hexaid.app.editor.outlining import Outlining
from hexaid.app.editor.page import EditorPage
from hexaid.app.memo import Memo
from hexaid.app.overlay import Overlay
from hexaid.app.tool import Pointer
from hexaid.app.workspaces import EDITOR
from hexaid.board.areas import hexes_of
from hexaid.files.sources import default_scenario
from hexaid.game.editing.areas import areas_named_by, is_drawn, with_new_area, without_area
from hexaid.game.editing.gallery import Pattern, patterns_for, with_pattern
from hexaid.game.editing.rules import rules_naming, without_rule
from hexaid.game.odds import MUD_TITLE, mud_rows, odds_tables
from hexaid.game.scenario import Scenario
from hexaid.game.sentences.blanks import Line
from hexaid.game.sentences.doubts import area_doubts, rule_doubts
from hexaid.game.sentences.names import Names
from hexaid.game.sentences.telling import (
    area_sentences,
    frame_sentences,
    plain_text,
    rule_sentences,
)
from hexaid.game.state import View
from hexaid.game.words import listed, percent, sentence
from hexaid.geometry.hexes import Point
from hexaid.model.forces import REFEREE
from hexaid.model.references import parts_named_by
from hexaid.rules.parts.ford import Ford
from hexaid.rules.parts.panels import Patch
from hexaid.rules.parts.table import DiceTable

_LONGEST_GIST, _MOST_BARS = 150, 12


class RulesEditor(EditorPage):
    spec = EDITOR.tool(
        "rules", "R&ules and areas", "Ctrl+0", button="Rules", manual_page="scenarios"
    )
    _rule = ""
    _is_choosing = False
    _outlining: Outlining | None = None

    def start(self) -> None:
        self._filling = Filling(self, self._follow)
        self._listing = Memo(lambda view: list(self._list_blocks(Names(view))))

    @property
    def _area(self) -> Outlining | None:
        """The area that is open, unless an undo has taken it away."""
        own = self._outlining
        return own if own and own.key in self.scenario.areas else None

    def blocks(self) -> list[Block]:
        names = Names(self.view)
        if area := self._area:
            return list(self._area_blocks(names, area))
        if self._is_choosing:
            return list(self._gallery_blocks())
        if self._rule in names.known:
            return list(self._rule_blocks(names, self._rule))
        frame = self._filling.blocks("the turns", frame_sentences(names))
        return [*frame, *self._listing.of(self.view)]

    def marks(self) -> Overlay:
        if area := self._area:
            return area.overlay()
        scenario, part = self.scenario, self.scenario.parts.get(self._rule)
        keys = areas_named_by(part) if part else Names(self.view).areas
        drawn = (scenario.areas[key] for key in keys if is_drawn(scenario.areas[key]))
        return Overlay(figures=[Patch(hexes_of(area, scenario.board), area.name) for area in drawn])

    # Gestures

    def click(self, pointer: Pointer) -> None:
        if not self._filling.take_click(pointer.hex) and (area := self._area):
            area.add_point(pointer.hex)

    def grab(self, pointer: Pointer) -> bool:
        return bool((area := self._area) and area.grab(pointer))

    def drag(self, point: Point, pointer: Pointer | None) -> None:
        if area := self._area:
            area.drag(point)

    def drop(self) -> None:
        if area := self._area:
            area.drop()

    def back(self) -> None:
        if area := self._area:
            area.take_back_point()

    def escape(self) -> None:
        if self._filling.forget():
            self.refresh()
        elif self._area or self._is_choosing:
            self._open(self._rule)
        elif self._rule:
            self._open("")
        else:
            super().escape()

    def _open(self, rule: str, area: str = "") -> None:
        self._filling.forget()
        self.set(_rule=rule, _is_choosing=False, _outlining=Outlining(self, area) if area else None)

    def _follow(self, before: Scenario) -> None:
        """Open an area that an edit has just made, or renamed. See whatever it has hidden."""
        if self.scenario.has_secrets and not before.has_secrets and self.view.side != REFEREE:
            self._look_as_referee()
        for key in self.scenario.areas.keys() - before.areas.keys():
            self._open(self._rule, key)

    # The list

    def _list_blocks(self, names: Names) -> Iterator[Block]:
        yield Text("Special rules", "heading")
        yield Buttons([Button("Add a rule…", partial(self.set, _is_choosing=True), True)])
        if self.scenario.has_secrets and self.view.side != REFEREE:
            text = "Take the referee's view, to see all"
            yield Buttons([Button(text, self._look_as_referee, is_link=True)])
        for name in names.known:
            opener = Button("Open", partial(self._open, name))
            doubts = " ".join(map(sentence, rule_doubts(names, name)))
            yield Note(f"{names.title(name)}.", _gist(names, name, doubts), [opener], bool(doubts))
        yield Text("Areas", "heading")
        yield Buttons([Button("Draw a new area", self._add_area)])
        for key in names.areas:
            doubt = next(area_doubts(self.scenario, key), "")
            opener = Button("Open", partial(self._open, "", key))
            yield Note(
                "", sentence(doubt or names.areas[key]).removesuffix("."), [opener], bool(doubt)
            )

    def _look_as_referee(self) -> None:
        self.session.look_as(REFEREE)
        self.choose(self.spec.name)

    def _gallery_blocks(self) -> Iterator[Block]:
        found = patterns_for(self.scenario, default_scenario())
        yield Buttons([Button("‹ All the rules (Esc)", self.escape, is_link=True)])
        for group, patterns in groupby(found, lambda pattern: pattern.group):
            yield Text(group, "heading")
            for p in patterns:
                yield Note(f"{p.title}.", p.text, [Button("Add", partial(self._add, p))])

    def _add(self, pattern: Pattern) -> None:
        before = self.scenario
        if self.revise(
            f"{pattern.title}, added", lambda: with_pattern(before, pattern, default_scenario())
        ):
            new = [name for name in self.scenario.parts if name not in before.parts]
            self._open(pattern.of_tractable or new[0])
            self._follow(before)

    def _add_area(self) -> None:
        scenario, key = with_new_area(self.scenario)
        if self.revise("a new area", lambda: scenario):
            self._open("", key)

    # One rule, or one area

    def _rule_blocks(self, names: Names, name: str) -> Iterator[Block]:
        scenario, title = self.scenario, names.title(name)
        yield Buttons([Button("‹ All the rules (Esc)", self.escape, is_link=True)])
        yield Text(title, "heading")
        yield from (Text(sentence(doubt), "warning") for doubt in rule_doubts(names, name))
        yield from self._filling.blocks(f"“{title}”", rule_sentences(names, name))
        yield from _odds_blocks(self.view, name)
        needing = rules_naming(scenario, name)
        related = [
            k
            for k in names.known
            if k != name and (k in needing or k in parts_named_by(scenario.parts[name]))
        ]
        areas = areas_named_by(scenario.parts[name])
        if related or areas:
            yield Text("It goes with", "quiet")
        for key in related:
            yield Buttons([Button(f"{names.title(key)} ›", partial(self._open, key), is_link=True)])
        for key in areas:
            yield Buttons(
                [Button(f"{names.areas[key]} ›", partial(self._open, name, key), is_link=True)]
            )
        if needing:
            yield Text("It cannot be taken out while another rule depends on it.", "quiet")
        else:
            remove = partial(
                self.revise, f"“{title}” is taken out", partial(without_rule, scenario, name)
            )
            yield Buttons([Button("Take this rule out", remove)])

    def _area_blocks(self, names: Names, area: Outlining) -> Iterator[Block]:
        scenario, title = self.scenario, area.area.name
        yield Text(sentence(title).removesuffix("."), "heading")
        yield from (Text(sentence(doubt), "warning") for doubt in area_doubts(scenario, area.key))
        yield from self._filling.blocks(title, area_sentences(names, area.key))
        yield from area.blocks()
        users = [k for k, part in scenario.parts.items() if area.key in areas_named_by(part)]
        remove = partial(
            self.revise, f"{title} is taken out", partial(without_area, scenario, area.key)
        )
        yield Buttons(
            [
                Button("Done (Esc)", self.escape, True),
                *[Button("Take it out", remove)] * (not users),
            ]
        )
        if users:
            yield Text(
                f"It is used by {listed(dict.fromkeys(f'“{names.title(k)}”' for k in users))}.",
                "quiet",
            )


def _gist(names: Names, name: str, doubts: str) -> str:
    """Its doubts, or else the start of its text."""
    lines = [said for said in rule_sentences(names, name) if isinstance(said, Line)]
    text = doubts or " ".join(plain_text(lines) or map(str, lines[1:]))
    text = text.removeprefix(f"{names.title(name)}: ")
    return shorten(text[:1].upper() + text[1:], _LONGEST_GIST, placeholder="…")


def _odds_blocks(view: View, name: str) -> Iterator[Block]:
    part = view.scenario.parts[name]
    tables = [
        (t.title, [(row.text, row.chance) for row in t.rows]) for t in odds_tables(view, [name])
    ]
    if isinstance(part, Ford):
        tables.append((MUD_TITLE, mud_rows(view.scenario)))
    if isinstance(part, DiceTable):
        tables.append(("The chance of each row", part.row_chances()))
    for title, rows in tables:
        yield Text(title, "quiet")
        if len(rows) > _MOST_BARS and not isinstance(part, DiceTable):
            rest = sum((chance for _, chance in rows[_MOST_BARS - 1 :]), Fraction())
            rows[_MOST_BARS - 1 :] = [("Later, or never", rest)]
        yield Bars([Bar(text, float(chance), percent(chance)) for text, chance in rows])
