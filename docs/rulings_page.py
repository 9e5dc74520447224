"""The rulings page, from the same words that the window shows: `python -m docs.rulings_page`."""

import textwrap
from pathlib import Path

from hexaid.files.folders import bundled_scenarios
from hexaid.files.scenarios import as_shipped
from hexaid.files.sources import DEFAULT_SCENARIO
from hexaid.files.standard import standard_template
from hexaid.model.rulings import SOURCE_WORDS

INTRO = """\
# Rulings

What hexaid does where a scenario's text or our sources for the base rules are silent or unclear.
Switch one on the window's Rulings page (`L`), or with `--rule NAME=VALUE`; the first option is the
default. Pictures list any that you have changed. This page is made from the scenarios' files.

A ruling is our own guess, unless it is marked. *Confirmed* means that the publisher says so, or
that two separate fan sources agree. *Second-hand* means that one fan source says so. Each
[ability](abilities.md) is marked in the same way.
"""


def rulings_page():
    parts = [INTRO]
    for heading, rulings in _sections().items():
        parts.append(f"## {heading}\n")
        for name, ruling in rulings.items():
            mark = f" *{SOURCE_WORDS[ruling.source].capitalize()}.*" * (ruling.source != "ours")
            text = f"**{ruling.title}.** {ruling.text}{mark}"
            parts.append(textwrap.fill(text, 100, break_on_hyphens=False) + "\n")
            if ruling.options:
                rows = "".join(
                    f"| `{option}` | {text} |\n" for option, text in ruling.options.items()
                )
                parts.append(f"| `{name}` | Meaning |\n|---|---|\n{rows}")
    return "\n".join(parts)


def _sections():
    """The default scenario first. Base rules follow the first scenario that uses them."""
    paths, sections = bundled_scenarios(), {}
    first, *others = (as_shipped(paths[k]) for k in sorted(paths, key=DEFAULT_SCENARIO.__ne__))
    for scenario in (first, standard_template(), *others):
        sections[scenario.title] = scenario.rulings
        sections[scenario.rules.name] = scenario.rules.rulings
    return {heading: rulings for heading, rulings in sections.items() if rulings}


def write_rulings_page():
    (Path(__file__).parent / "reference" / "rulings.md").write_text(
        rulings_page(), encoding="utf-8"
    )


if __name__ == "__main__":
    write_rulings_page()
