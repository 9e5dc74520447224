"""What the computer has done since the person's last phase, to read at leisure."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, takewhile

from hexaid.ai import solo
from hexaid.app.blocks import Block, Note, Text
from hexaid.app.recap import outcomes
from hexaid.app.recap.episodes import Episode, episodes
from hexaid.app.recap.outcomes import Weight
from hexaid.game.commands.turns import GoFirst, NextPhase
from hexaid.game.history import History, Played
from hexaid.game.questions import phase_name

_MOST_ACTIONS, _MOST_NOTES = 300, 40
"""The first is more than it takes in two phases running. The log has them all."""

Item = tuple[Weight, Note]


def recap(history: History, heading: str, most_actions: int | None = None) -> Iterator[Block]:
    """What matters most comes first; and among equals, the latest."""
    latest = _latest(history, most_actions or _MOST_ACTIONS)
    items = [*_items(latest)][::-1]
    items.sort(key=lambda item: item[0])
    parts = groupby(items[:_MOST_NOTES], key=lambda item: item[0] == Weight.ROUTINE)
    for index, (_, part) in enumerate(parts):
        yield Text("The rest, latest first", "quiet") if index else Text(heading, "heading")
        yield from () if index else _toll(latest)
        yield from (note for _, note in part)


def _toll(latest: list[Episode]) -> Iterator[Note]:
    """Every unit that is hit, in a line: there may be room on show for only the first shot."""
    if len(hits := _hits(latest)) > 1:
        yield Note("Hits:", f"{', '.join(hits)}.")


def hits_taken(history: History) -> Iterator[Note]:
    """For the top of a panel on which the recap itself comes too far down to be seen."""
    if history.is_solo and (hits := _hits(_latest(history, _MOST_ACTIONS))):
        yield Note("The computer has hit", f"{', '.join(hits)}.", is_urgent=True)


def _hits(latest: list[Episode]) -> list[str]:
    hits = sum(map(outcomes.hits, latest), Counter[str]())
    lost = [name for episode in latest for name in outcomes.destroyed(episode)]
    hit = (f"{name} ({count})" for name, count in hits.most_common() if name not in lost)
    return [*(f"{name} (destroyed)" for name in lost), *hit]


def _latest(history: History, most_actions: int) -> list[Episode]:
    """To say who goes first is not yet to have had a phase. A move under way is left out."""
    recent = history.done[-most_actions:]
    kept = [a for a in recent if isinstance(a, Played) or a.label != GoFirst.label]
    wanted = {id(action) for action in solo.latest_play(kept)}
    found = episodes(history.up_to(len(history.done) - len(recent)).state, recent)
    return [each for each in found if id(each.order) in wanted and not each.is_under_way]


def _items(latest: list[Episode]) -> Iterator[Item]:
    for episode in latest:
        order = episode.order
        if order.label == NextPhase.label:
            yield from _phase_end(episode)
        elif order.label == GoFirst.label and order.side:
            winner = order.state.scenario.sides[order.side].name
            prize = "toss" if order.state.mode == "set-up" else "initiative"
            lead = f"The {winner} won the {prize}. {order.lines()[0].text}"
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
