"""The rulings page, from the same words that the window shows."""

import textwrap

INTRO = """\
# Rulings

What hexaid does where the scenario's text or our sources for the base rules are silent or unclear.
Switch one on the window's Rulings page (`L`), or with `--rule NAME=VALUE`; the first option is the
default. Pictures list any that you have changed. This page is made from the scenario's files.
"""


def rulings_page(scenario):
    parts = [INTRO]
    for heading, rulings in (
        (scenario.title, scenario.rulings),
        (scenario.rules.name, scenario.rules.rulings),
    ):
        parts.append(f"## {heading}\n")
        for name, ruling in rulings.items():
            parts.append(
                textwrap.fill(f"**{ruling.title}.** {ruling.text}", 100, break_on_hyphens=False)
                + "\n"
            )
            if ruling.options:
                rows = "".join(
                    f"| `{option}` | {text} |\n" for option, text in ruling.options.items()
                )
                parts.append(f"| `{name}` | Meaning |\n|---|---|\n{rows}")
    return "\n".join(parts)
