"""What the computer has done since the person's last phase, to read at leisure."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile

from hexaid.game.commands.turns import GoFirst, NextPhase
from hexaid.game.door import Done
from hexaid.game.history import Played
from hexaid.game.questions import phase_name
from hexaid.gui.blocks import Block, Note, Text
from hexaid.gui.opponent import outcomes
from hexaid.gui.opponent.episodes import Episode, episodes
from hexaid.gui.opponent.outcomes import Weight
from hexaid.practice import solo

_MOST_ACTIONS, _MOST_NOTES = 300, 40
"""The first is more than it takes in two phases running. The log has them all."""

Item = tuple[Weight, Note]


def recap(actions: Sequence[Done], heading: str) -> Iterator[Block]:
    """What matters most comes first; and among equals, the latest."""
    latest = _latest(actions)
    items = [*_items(latest)][::-1]
    items.sort(key=lambda item: item[0])
    parts = groupby(items[:_MOST_NOTES], key=lambda item: item[0] == Weight.ROUTINE)
    for index, (_, part) in enumerate(parts):
        yield Text("The rest, latest first", "quiet") if index else Text(heading, "heading")
        yield from () if index else _toll(latest)
        yield from (note for _, note in part)


def _toll(latest: list[Episode]) -> Iterator[Note]:
    """Every unit that is hit, in a line: there may be room on show for only the first shot."""
    hits = sum(map(outcomes.hits, latest), Counter[str]())
    if len(hits) > 1:
        units = (f"{name} ({count})" for name, count in hits.most_common())
        yield Note("Hits:", f"{', '.join(units)}.")


def _latest(actions: Sequence[Done]) -> list[Episode]:
    """To say who goes first is not yet to have had a phase. A move under way is left out."""
    recent = actions[-_MOST_ACTIONS:]
    kept = [a for a in recent if isinstance(a, Played) or a.label != GoFirst.label]
    wanted = {id(action) for action in solo.latest_play(kept)}
    found = episodes(actions[-_MOST_ACTIONS - 1 :])
    return [each for each in found if id(each.order) in wanted and not each.is_under_way]


def _items(latest: list[Episode]) -> Iterator[Item]:
    for episode in latest:
        order = episode.order
        if order.label == NextPhase.label:
            yield from _phase_end(episode)
        elif order.label == GoFirst.label and order.side:
            winner = order.state.scenario.sides[order.side].name
            lead = f"The {winner} won the initiative. {order.lines()[0].text}"
            yield Weight.EVENT, Note(lead, order.why)
        elif order.lines():
            weight, lead = outcomes.weigh(episode)
            yield weight, Note(lead, _told(episode))


def _told(episode: Episode) -> str:
    """A reason is written before the dice are rolled, so beside a result it is only the plan."""
    why, result = episode.order.why, outcomes.result(episode)
    if not why:
        return result or episode.order.lines()[-1].text
    return f"Plan: {why} Result: {result}" if result else why


def _phase_end(episode: Episode) -> Iterator[Item]:
    """What the next phase began with is on show already."""
    before, order = episode.before, episode.order
    own = (unit for unit in before.units.values() if unit.side == order.side)
    is_its_phase = order.side and before.mode == "play" and before.time != order.state.time
    if is_its_phase and not any(unit.this_phase for unit in own):
        yield Weight.ROUTINE, Note("", f"No unit moved or fired in the {phase_name(before)}.")
    ended = [*takewhile(lambda entry: not entry.is_heading, order.lines())]
    if told := " ".join(entry.text for entry in ended if entry.gist != ""):
        is_news = any(entry.is_news for entry in ended)
        yield Weight.EVENT if is_news else Weight.ROUTINE, Note("", told)
