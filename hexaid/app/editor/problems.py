"""The editor's left-hand panel: the problems, and whether the scenario is saved."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from hexaid.app.blocks import Block, Button, Buttons, Row, Rows, Text
from hexaid.app.memo import Memo
from hexaid.app.overlay import Overlay
from hexaid.app.scenario_files import ScenarioFiles
from hexaid.app.session import Session
from hexaid.game.commands.revise import Revise
from hexaid.game.editing.problems import EditProblem, edit_problems
from hexaid.game.sentences.doubts import rule_doubts
from hexaid.game.sentences.names import Names
from hexaid.game.state import View
from hexaid.geometry.hexes import Hex

_MOST_LISTED = 30


class EditorStatus:
    def __init__(
        self,
        session: Session,
        files: ScenarioFiles,
        look_at: Callable[[Hex], None],
        tries: Sequence[Button],
    ) -> None:
        """`tries` are the ways to try the draft: by hand, and then by playtests."""
        self._tries = tries
        self._session, self._files, self._look_at = session, files, look_at
        self._problems = Memo(lambda view: [*edit_problems(view.scenario), *_doubts(view)])
        self._visited: EditProblem | None = None

    @property
    def edit_problems(self) -> list[EditProblem]:
        return self._problems.of(self._session.view)

    def blocks(self) -> list[Block]:
        return [*self._file_blocks(), *self._problem_blocks()]

    def marked(self, overlay: Overlay) -> Overlay:
        """Faults that stop play are always marked on the map; the others, once clicked."""
        shown = [
            problem
            for problem in self.edit_problems
            if problem.stops_play or problem == self._visited
        ]
        return replace(
            overlay,
            faults=[problem.side for problem in shown if problem.side],
            obstacles=[problem.hex for problem in shown if problem.hex and not problem.side],
        )

    def visit_next(self) -> None:
        if placed := [problem for problem in self.edit_problems if problem.hex]:
            at = placed.index(self._visited) + 1 if self._visited in placed else 0
            self._visit(placed[at % len(placed)])

    def _visit(self, problem: EditProblem) -> None:
        self._visited = problem
        if problem.hex:
            self._look_at(problem.hex)

    def _problem_blocks(self) -> Iterator[Block]:
        found = self.edit_problems
        yield Text(f"Problems: {len(found)}" if found else "No problems", "heading")
        if any(problem.stops_play for problem in found):
            yield Text("Those marked ✕ must be mended before you play or save.", "warning")
        rows = [
            Row("✕" if problem.stops_play else "!", problem.text)
            for problem in found[:_MOST_LISTED]
        ]
        yield Rows(rows, lambda index: self._visit(found[index]))
        if any(problem.hex for problem in found):
            yield Text("Click one, or press F8, to go there.", "quiet")
        for problem in (problem for problem in found if problem.mend):
            yield Buttons([Button("Remove what is off the table", partial(self._mend, problem))])

    def _mend(self, problem: EditProblem) -> None:
        assert problem.mend
        scenario = problem.mend(self._session.view.scenario)
        self._session.do(Revise(scenario, "objectives and zones kept to the table"))

    def _file_blocks(self) -> Iterator[Block]:
        files = self._files
        yield Text(self._session.view.scenario.title, "heading")
        yield Text(files.standing(), "quiet")
        yield Buttons([Button("Save", files.save, primary=True), Button("Share…", files.share)])
        yield Buttons(self._tries[: 1 + (self._session.table == "hexes")])
        if files.is_map_unusual:
            yield Text("New games start on other sheets than these.", "warning")
            yield Buttons([Button("Make this my usual map", self._session.make_usual_map)])


def _doubts(view: View) -> Iterator[EditProblem]:
    names = Names(view)
    for name in names.known:
        for doubt in rule_doubts(names, name):
            yield EditProblem(f"Under Rules, “{names.title(name)}”: {doubt}.")
