import json

import pytest

from hexaid.errors import InputError
from hexaid.game.state import State
from hexaid.playtest import wording
from hexaid.playtest.report import Searched
from hexaid.playtest.search import BalanceSearch
from tests.playtest import samples
from tests.playtest.samples import by_options, plan_of, report_of, skirmish_file
from tests.tables import tractable

pytestmark = pytest.mark.slow


def test_it_finds_the_evenest_pair_and_confirms_it_on_the_plans_own_seeds():
    search = BalanceSearch(plan_of(100), 1, by_options)
    promised, games = search.total, list(search.games())
    report = search.report()
    base, winner = report.plan.variants
    assert set(winner.start.options) == {"sandbags", "firefly-for-churchill"}
    assert (report.is_complete, report.games, base.start.options) == (True, 100, ())
    assert report.base.records == [by_options(plan_of(100), 0, n) for n in range(1, 101)]
    assert not set(games[:-200]) & set(games[-200:])
    assert len(games) == search.played == promised < 900
    assert "on fresh seeds, confirm that" in wording.notes(report)[0]


def test_a_winner_that_the_last_run_does_not_bear_out_is_not_confirmed():
    report = report_of([10, 20] * 10, [40, 50] * 10)
    report.search = Searched(2, 40, report.plan.variants[::-1], is_decided=True)
    assert "Next came no change. The games here, on fresh seeds, do not" in wording.search(report)


def test_one_that_is_cancelled_names_no_winner():
    search = BalanceSearch(plan_of(100), 1, by_options)
    for _ in search.games():
        search.cancel()
    report = search.report()
    assert (report.is_complete, len(report.plan.variants), search.played < 50) == (False, 1, True)
    assert "has no winner yet" in wording.notes(report)[0]


def test_a_game_that_fails_stops_it_and_is_named():
    search = BalanceSearch(plan_of(100), 1, samples.raising)
    list(search.games())
    assert "no dice" in search.report().failure.cause


def test_a_scenario_without_options_is_refused():
    with pytest.raises(InputError, match="no balance options"):
        BalanceSearch(plan_of(10, start=State.new(tractable().replace(options={}), 0)))


def test_the_command(cli, tmp_path):
    words = "playtest", skirmish_file(tmp_path), "--games", 2, "--search"
    status, out, _ = cli(*words, "--json")
    answer = json.loads(out)
    assert (status, answer["games"]) == (0, 2)
    assert answer["most_even"] in ([], ["firefly"])
    assert "takes no --versus" in cli(*words, "--versus", "firefly")[2]
