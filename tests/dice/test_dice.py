from collections import Counter
from dataclasses import replace
from fractions import Fraction

import icepool
import pytest

from hexaid.dice.odds import chance_of_sum_within, enumerate_odds
from hexaid.dice.rolls import Check, Lookup, Pool, Total
from hexaid.dice.sources import DiceState, DieNeeded, Generator, RealDice
from hexaid.errors import InputError

D6 = Total("d6", "A die.")


def odds_of(die):
    return {outcome: die.probability(outcome) for outcome in die.outcomes()}


def two_tries(dice):
    roll = Check("try", "Try.", needs=5)
    return dice.throw(roll).outcome or dice.throw(roll).outcome


def test_three_sources_drive_one_procedure():
    assert enumerate_odds(two_tries) == {True: Fraction(5, 9), False: Fraction(4, 9)}
    assert two_tries(RealDice([2, 6]))
    assert not two_tries(RealDice([2, 4]))
    wins = sum(two_tries(Generator(DiceState(seed=seed))) for seed in range(1800))
    assert 930 < wins < 1070


@pytest.mark.parametrize(("count", "needs"), [(1, 4), (11, 4), (18, 5), (7, 6), (3, 2)])
def test_a_pool_equals_icepool(count, needs):
    one = icepool.d6.map(lambda n: icepool.Vector((int(n >= needs), int(n == 6), int(n == 1))))
    expected = {tuple(outcome): p for outcome, p in odds_of(count @ one).items()}
    assert Pool("p", "", count, needs=needs, most_ones=count).odds() == expected


def test_a_real_pool_is_given_as_its_successes_and_its_sixes_where_they_matter():
    pool = Pool("p", "", 11, needs=4, sixes_from=3)
    assert pool.read((6, 4, 1, 6, 6)) == (4, 3, 0)
    assert RealDice([5, 4]).throw(pool).outcome == (5, 4, 0)
    assert RealDice([2]).throw(pool).outcome == (2, 0, 0)
    assert RealDice([2, 5]).throw(replace(pool, most_ones=3)).outcome == (2, 0, 3)
    with pytest.raises(InputError, match="0 to 11, not 12"):
        RealDice([12]).throw(pool)


def test_a_total_equals_icepool():
    assert Total("t", "", 2).odds() == odds_of(2 @ icepool.d6)


def test_a_table_with_a_rethrow_is_renormalised():
    target = Lookup("target", "", sides=10, rows={face: (face + 2) // 3 for face in range(1, 10)})
    assert target.odds() == dict.fromkeys((1, 2, 3), Fraction(1, 3))
    throw = RealDice([10, 10, 7]).throw(target)
    assert (throw.outcome, throw.faces) == (3, (10, 10, 7))


def test_convolution_equals_icepool():
    d6 = Counter(range(1, 7))
    for limit in range(-1, 20):
        assert chance_of_sum_within(limit, [d6] * 3) == (3 @ icepool.d6).probability("<=", limit)


def test_real_dice_ask_for_more_and_refuse_a_seven():
    with pytest.raises(DieNeeded, match="Try"):
        two_tries(RealDice([1]))
    with pytest.raises(InputError, match="cannot show 7"):
        two_tries(RealDice([7]))


def test_generated_dice_take_over_from_real_ones():
    dice = RealDice([3], then=Generator(DiceState(seed=1)))
    assert [dice.throw(D6).real for _ in range(2)] == [True, False]


def test_one_purpose_does_not_disturb_another():
    plain, disturbed = Generator(DiceState(seed=5)), Generator(DiceState(seed=5))
    disturbed.throw(Total("other", "", 3))
    assert [plain.throw(D6) for _ in range(20)] == [disturbed.throw(D6) for _ in range(20)]


def test_generated_faces_are_even():
    dice = Generator(DiceState(seed=0))
    counts = Counter(dice.throw(D6).outcome for _ in range(6000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in counts.values())
