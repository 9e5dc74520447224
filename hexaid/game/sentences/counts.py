"""A condition on a count, told in full for a player who has not met the count's name."""

from collections.abc import Iterator, Sequence

from hexaid.game.sentences.names import Names, preposition, spaced
from hexaid.game.words import listed
from hexaid.model.references import Clause, ConditionText, references
from hexaid.rules.parts.countdown import Countdown
from hexaid.rules.parts.setting import Pick
from hexaid.rules.parts.tally import Tally


def is_told_in_place(names: Names, name: str) -> bool:
    """Whether a scenario sheet spells a rule out wherever another waits on it, and so omits it."""
    part = names.scenario.parts.get(name)
    if not (names.is_for_players and name in names.known):
        return False
    clauses = list(_clauses_on(names, name))
    if isinstance(part, Countdown):
        is_plain = bool(part.when) and not (part.dice or part.text)
        return is_plain and bool(clauses) and not any(clause.is_denied for clause in clauses)
    is_plain = isinstance(part, Tally) and bool(part.counts) and not part.of
    return is_plain and bool(clauses) and all(map(_amount, clauses))


def count_in_words(names: Names, clause: Clause, pick: Pick) -> str:
    """Such as `at least 2 Raider vehicles are destroyed`."""
    amount, is_one = _amount(clause), clause.numbers.start < 2 and clause.is_open_ended
    noun = (pick.only or "units").removesuffix("s" * is_one)
    kinds = [names.unit(word).removesuffix(" units") for word in pick.units]
    who = f"{listed(kinds, 'or')} {noun}" if kinds else noun
    if pick.not_marked:
        who += f" (unless {listed(map(spaced, pick.not_marked), 'or')})"
    states = listed(_states(names, pick) or ["in the game"])
    return f"{amount} {who} {'is' if is_one else 'are'} {states}"


def _amount(clause: Clause) -> str:
    """Nothing, if the clause cannot be put so."""
    low, high = clause.numbers.start, clause.numbers.stop - 1
    if clause.is_open_ended and low:
        if clause.is_denied:
            return "no" if low == 1 else f"fewer than {low}"
        return f"at least {'one' if low == 1 else low}"
    if clause.is_denied or clause.is_open_ended:
        return ""
    if not low:
        return f"fewer than {high + 1}" if high else "no"
    return f"exactly {low}" if low == high else f"{low} to {high}"


def _states(names: Names, pick: Pick) -> list[str]:
    def areas(keys: Sequence[str], joiner: str) -> str:
        return listed((names.areas.get(key, spaced(key)) for key in keys), joiner)

    states = []
    if pick.inside:
        states.append(f"{preposition(places := areas(pick.inside, 'or'))}{places}")
    if pick.outside:
        states.append(f"outside {areas(pick.outside, 'and')}")
    if pick.marked:
        states.append(listed(map(spaced, pick.marked), "or"))
    if pick.in_contact is not None:
        states.append(f"{'in' if pick.in_contact else 'out of'} contact with the enemy")
    return states


def _clauses_on(names: Names, name: str) -> Iterator[Clause]:
    for part in (names.scenario.parts[k].replace(shown_when="") for k in names.known):
        for _, word in references(part):
            ways = word.choices if isinstance(word, ConditionText) else ()
            yield from (clause for way in ways for clause in way if clause.name == name)
