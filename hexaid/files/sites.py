"""The sites that a post can go to, each with its markup and its limits.

docs/reference/posts.md says where each figure comes from, and which are unconfirmed.
"""

from dataclasses import dataclass

from hexaid.files.markup import DISCORD, FORUM_MARKUPS, GEEK, REDDIT, Markup

_KIB, _MIB = 2**10, 2**20


@dataclass(frozen=True)
class Site:
    key: str
    name: str
    markup: Markup
    format: str
    """The nearest of `FORUM_MARKUPS`, which a report is written in."""
    width: int = 1000
    picture_suffix: str = ".png"
    most_bytes: int | None = None
    most_characters: int | None = None
    advice: str = ""

    def takes(self, text: str) -> bool:
        return self.most_characters is None or length(text) <= self.most_characters

    @property
    def picture_kind(self) -> str:
        return "PNG" if self.picture_suffix == ".png" else "JPEG"

    @property
    def size_limit(self) -> str:
        """The largest picture, in words. It is empty if there is no limit."""
        if not (most := self.most_bytes):
            return ""
        return f"{most // _MIB} MiB" if most >= _MIB else f"{most // _KIB} KiB"


SITES = {
    site.key: site
    for site in (
        Site(
            "forum",
            "a classic forum (phpBB)",
            FORUM_MARKUPS["bbcode"],
            "bbcode",
            width=800,
            picture_suffix=".jpg",
            most_bytes=256 * _KIB,
            most_characters=60_000,
        ),
        Site("bgg", "BoardGameGeek", GEEK, "bbcode"),
        Site(
            "reddit",
            "Reddit",
            REDDIT,
            "markdown",
            width=1200,
            most_bytes=19 * _MIB,  # Just under 20 million bytes.
            most_characters=10_000,  # A comment's limit, which is lower than a text post's.
            advice="Paste it into Reddit's Markdown editor.",
        ),
        Site(
            "discord",
            "Discord",
            DISCORD,
            "markdown",
            width=1600,
            most_bytes=10 * _MIB,
            most_characters=2_000,
        ),
        Site("markdown", "another site, in Markdown", FORUM_MARKUPS["markdown"], "markdown"),
        Site("text", "another site, in plain text", FORUM_MARKUPS["text"], "text"),
    )
}


def remembered_site(key: str, markup: str) -> Site:
    """The site that the settings name, or else the one that writes just their `markup`."""
    if key in SITES and SITES[key].format == markup:
        return SITES[key]
    return next(site for site in SITES.values() if site.markup is FORUM_MARKUPS[markup])


def length(text: str) -> int:
    """A text's length as a browser counts it, in which most emoji are two characters."""
    return len(text.encode("utf-16-le")) // 2
