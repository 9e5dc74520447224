"""docs/reference/command-line.md is the public interface: each command, option and JSON key."""

import json
import re

import pytest

import hexaid.geometry
from hexaid.cli.arguments import COMMANDS, parser_for
from hexaid.files.playtests import as_json
from hexaid.playtest.records import Record
from hexaid.playtest.report import Report
from hexaid.playtest.workers import Failure, Task
from tests.cards import written
from tests.playtest.samples import plan_of
from tests.tables import ROOT, tractable
from tests.tracing.modules import vassal_module

PAGE = (ROOT / "docs/reference/command-line.md").read_text("utf-8")


def table(*headings):
    """The rows of the first table that begins so, after a section's heading if one is given."""
    *section, head = headings
    text = PAGE.split(f"## {section[0]}\n")[1] if section else PAGE
    lines = text[text.index(f"| {head} |") :].split("\n\n")[0].splitlines()[2:]
    return [re.split(r"(?<!\\)\|", line)[1:-1] for line in lines]


def flags(text):
    return set(re.findall(r"(?<![\w-])--?[a-z]+(?:-[a-z]+)*", text))


def quoted(text):
    return set(re.findall(r"`([\w-]+)`", text))


USAGES = {
    re.match(r" `hexaid ([a-z]*)", usage)[1] or None: usage for usage, _ in table("Command | Does")
}


def test_the_commands():
    assert USAGES.keys() == {None, *COMMANDS}


@pytest.mark.parametrize("name", [None, *COMMANDS])
def test_a_commands_options_and_arguments(name):
    rows = [row for row in table("Option | Of") if name in quoted(row[1])]
    rows += table("Position options", "Option") * ("SOURCE" in USAGES[name])
    rows += table("Playtests", "Option") * (name == "playtest")
    described = flags(" ".join([USAGES[name], *(row[0] for row in rows)]))
    described |= {"-h", "--help"} | ({"--output"} if "-o" in described else set())
    actions = parser_for(name)._actions
    taken = {flag for action in actions for flag in action.option_strings}
    assert taken == described | (set() if name else {"--version"})
    required = [a.metavar for a in actions if a.required or not a.option_strings]
    assert sorted(required) == sorted(re.findall(r"[A-Z]+", USAGES[name]))
    for action in (action for action in actions if action.choices):
        assert f"`{action.option_strings[0]} " + "\\|".join(action.choices) + "`" in PAGE


def test_an_option_cannot_be_shortened_or_a_new_one_could_break_a_script(cli):
    with pytest.raises(SystemExit, match="2"):
        cli("score", "tractable", "--js")


def test_the_layers_and_the_balance_options(cli, qapp, tmp_path):
    rows = {row[0].split()[0]: row[-1] for row in table("Option | Of") + table("Option | Meaning")}
    refusal = cli("render", "tractable", "-o", tmp_path / "a.png", "--hide", "x")[2]
    assert quoted(rows["`--hide"]) == set(refusal.split("choose from ")[1].strip().split(", "))
    assert quoted(rows["`--option"]) == tractable().options.keys()


@pytest.fixture
def ask(cli):
    return lambda line: json.loads(cli(*line.split(), "--json")[1])


def described_keys():
    found, answers = {}, []
    for answer, keys, _ in table("Answer | Key"):
        answers = answer.replace("`", "").strip().split(", ") if answer.strip() else answers
        for name in answers:
            found.setdefault(name, set()).update(quoted(keys))
    return found


def test_the_keys_of_sight_move_and_score(tmp_path, ask):
    sight, tape = ask("sight tractable 0702 0902"), ask("sight red-dawn 0505 0606")
    reach, score = ask("move tractable --unit tiger 0611"), ask("score tractable")
    path, played = (
        ask(f"move tractable --unit sherman 0702 0703 {dice}").keys() for dice in ("", "--dice 6")
    )
    assert tape.keys() == sight.keys()
    (listed := tmp_path / "cards.csv").write_text(written(), "utf-8")
    duel = f"duel Colonel Bazooka --cards {listed} --range"
    assert described_keys() == {
        "cards": set(ask(f"cards {listed}")),
        "--add": ask(f"cards {listed} --add").keys() - ask(f"cards {listed}").keys(),
        "duel": {*ask(f"{duel} 1"), *ask(f"{duel} 9")},
        "sight": set(sight),
        "a target": {*sight["targets"]["0902"], *tape["targets"]["0606"]},
        "move": set(reach),
        "a hex": {*reach["reach"]["0612"], "back_out"},  # The test of mud has that one.
        "a path": path - reach.keys(),
        "--dice": played - path,
        "trace": set(ask(f"trace {vassal_module(tmp_path)} -o {tmp_path / 'sheet.yaml'}")),
        "score": {*score, *ask("score red-dawn")},
        "a side": set(score["sides"]["german"]),
        "a line": set(score["sides"]["german"]["lines"][0]),
    }


@pytest.mark.parametrize("source", ["st-barthelmy", "thiersville", "villers-bocage", "red-dawn"])
def test_the_tables_of_odds(ask, source):
    described, row_source = set(), ""
    for first, names, _ in table("Source | Tables"):
        row_source = first.strip(" `") or row_source
        described |= quoted(names) if row_source == source else set()
    assert set(ask(f"odds {source}")) == described


def test_the_keys_of_a_playtest():
    games = [[Record(1, (1, 0), thinned=3)]] * 2
    answer = as_json(Report(plan_of(2, "panther"), games, Failure(Task(2, 0), "a fault")))
    rows = table("`--json` key")
    order = [key for keys, _ in rows for key in re.findall(r"`(\w+)`", keys)]
    meaning = {key: quoted(text) for keys, text in rows for key in quoted(keys)}

    def since_wins(key):
        return set(order[order.index("wins") : order.index(key)])

    assert set(answer) == set(order)
    assert set(answer["failure"]) == meaning["failure"]
    assert set(answer["variants"][0]) == since_wins("variants") | meaning["variants"]
    assert set(answer["smoke_thins"]["3"]) == since_wins("smoke_thins") | {"games"}
    assert set(answer["units"]["firefly"]) == meaning["units"]


def test_the_python_names():
    sentence = PAGE.split("## Python\n")[1].split(" are the public")[0]
    assert quoted(sentence) == set(hexaid.geometry.__all__)
