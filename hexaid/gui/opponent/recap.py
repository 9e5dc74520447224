"""What the computer has done since the person's last phase, to read at leisure."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from hexaid.game.commands.turns import GoFirst, NextPhase
from hexaid.game.door import Done
from hexaid.game.history import Played
from hexaid.gui.blocks import Block, Note, Text
from hexaid.model.log import Entry
from hexaid.practice import solo

_MOST_ACTIONS = 40
"""If it plays both sides there is no end to them. The log has them all."""


def recap(actions: Sequence[Done], heading: str) -> Iterator[Block]:
    """The latest comes first."""
    played = reversed(solo.latest_play(actions[-_MOST_ACTIONS:]))
    if notes := [note for action in played if (note := _note(action))]:
        yield Text(heading, "heading")
        yield from notes


def _note(action: Played) -> Note | None:
    """A reason says what was meant, so the outcome is added only if dice had a say in it."""
    lines, why = action.lines(), action.why
    if action.label == GoFirst.label and action.side and lines:
        winner = action.state.scenario.sides[action.side].name
        return Note(f"The {winner} won the initiative. {lines[0].text}", why)
    if action.label == NextPhase.label:
        return _upkeep(lines)
    is_news = not why or (len(lines) > 1 and any(entry.dice for entry in lines))
    return Note(lines[-1].text if is_news else "", why) if lines else None


def _upkeep(lines: list[Entry]) -> Note | None:
    """What the end of a phase brought. What the next one began with is on show already."""
    ended = takewhile(lambda entry: not entry.is_heading, lines)
    told = " ".join(entry.text for entry in ended if entry.gist != "")
    return Note("", told) if told else None
