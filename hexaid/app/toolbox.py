"""The tools that a player can choose among, and which of them is chosen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar, cast

from hexaid.app.menus import Item
from hexaid.app.session import Session
from hexaid.app.tool import Tool, usual_tool
from hexaid.app.workspaces import MenuSection, ToolSpec

T = TypeVar("T", bound=Tool)

_MENDING_TOOL = "paint"


class Toolbox:
    def __init__(
        self,
        session: Session,
        kinds: Sequence[type[Tool]],
        make: Callable[[type[Tool]], Tool],
        choose: Callable[[str], None],
    ) -> None:
        """`choose` is the player's way to change tools, which ends in `take`."""
        self._session, self._make, self._choose = session, make, choose
        self._kinds = {kind.spec.name: kind for kind in kinds}
        self.start_afresh()

    def start_afresh(self) -> None:
        """Forget all that the tools hold, and go to the usual one."""
        self._tools: dict[str, Tool] = {}
        self.name = self.here(usual_tool(self._session.view))

    def __getitem__(self, name: str) -> Tool:
        if name not in self._tools:
            self._tools[name] = self._make(self._kinds[name])
        return self._tools[name]

    def of_kind(self, kind: type[T]) -> T:
        return cast(T, self[kind.spec.name])

    @property
    def chosen(self) -> Tool:
        return self[self.name]

    @property
    def spec(self) -> ToolSpec:
        return self.spec_of(self.name)

    def spec_of(self, name: str) -> ToolSpec:
        return self._kinds[name].spec

    def here(self, name: str) -> str:
        """The tool that does that one's job on this kind of table."""
        is_open = self._session.table == "open"
        return (self.spec_of(name).on_open_table if is_open else None) or name

    def take(self, name: str) -> None:
        """Change to a tool, or say why not."""
        self._session.rewind(None)
        name, unfinished = self.here(name), self._session.view.scenario.unfinished
        if reason := self[name].why_closed():
            self._session.tell(reason)
            return
        is_barred = unfinished and self.spec_of(name).needs_playable
        if not (is_barred and self.spec.is_editor):
            self.name = _MENDING_TOOL if is_barred else name
        self.chosen.start()
        self._session.cancel()
        if is_barred:
            self._session.tell(f"There is no playing while {unfinished}. Mend it, or undo.")

    def leave_if_unplayable(self) -> None:
        if self._session.view.scenario.unfinished and self.spec.needs_playable:
            self.name = _MENDING_TOOL
            self.chosen.start()

    def forget_hexes(self) -> None:
        """Remake the tools of play: the table or its units have changed under what they hold."""
        self._tools = {k: t for k, t in self._tools.items() if not t.spec.needs_playable}
        if self.spec.needs_playable:
            self.chosen.start()

    def items(self, section: MenuSection) -> list[Item]:
        """The menu entries of a section's tools."""
        specs = (kind.spec for kind in self._kinds.values())
        return [self._item(spec) for spec in specs if spec.menu == section]

    def rail(self, is_editing: bool) -> list[str]:
        """The tools that have a button now."""
        table, view = self._session.table, self._session.view
        has = {None: True, "smoke": view.smoke is not None, "edge": view.has_smoke_edge}
        return [
            spec.name
            for spec in (kind.spec for kind in self._kinds.values())
            if spec.button and spec.is_editor == is_editing and has[spec.needs]
            if (spec.button_on or spec.table) in (None, table)
        ]

    def _item(self, spec: ToolSpec) -> Item:
        return Item(
            spec.name,
            spec.text,
            partial(self._choose, spec.name),
            [spec.key],
            spec.button or spec.short,
            is_on=lambda: self.name == spec.name,
            table=spec.table,
        )
