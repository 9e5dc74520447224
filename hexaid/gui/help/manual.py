"""The pages of the manual and of its reference, which ship inside the package."""

import re
from pathlib import Path
from typing import NamedTuple

from hexaid.bundle import bundled

_CONTENTS_ROW = re.compile(r"(?m)^\| \[(.+?)\]\((docs/(?:manual|reference)/.+?\.md)\) \|")


class ManualPage(NamedTuple):
    name: str
    path: Path

    @property
    def is_reference(self) -> bool:
        return self.path.parent.name == "reference"

    @property
    def title(self) -> str:
        return "Reference: " * self.is_reference + self.name

    def mentions(self, words: str) -> bool:
        text = " ".join(re.sub(r"[*`]", "", self.path.read_text("utf-8")).split())
        return bool(re.search(pattern(words), text))


def pages() -> list[ManualPage]:
    """In the order of the README's tables."""
    readme = bundled("docs").parent / "README.md"
    rows = _CONTENTS_ROW.findall(readme.read_text("utf-8"))
    return [ManualPage(name, readme.parent / at) for name, at in rows]


def pattern(words: str) -> str:
    """They must begin a word. Capitals alone, such as LOS, are an abbreviation, and match so."""
    return ("" if words.isupper() else "(?i)") + rf"(?<!\w){re.escape(words)}"


def anchor(heading: str) -> str:
    """As a link names it."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
