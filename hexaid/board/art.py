"""How a terrain looks: the kinds of art that its row can name, or else a colour and a pattern."""

from typing import Literal, NamedTuple

OwnColour = Literal["sand", "rust", "moss", "violet", "teal", "brown", "grey"]
Pattern = Literal["dots", "hatch", "waves", "cross-hatch", "peaks", "lines"]


class Art(NamedTuple):
    """What is known of an art outside `draw`, where a function of its name may paint it."""

    colour: str | None = None
    """The theme's one colour that stands for it. With none, the terrain has its own."""
    is_busy: bool = False
    """Whether words on it need a plate behind them."""
    has_rails: bool = False


class Look(NamedTuple):
    art: str
    colour: str
    pattern: Pattern
    """For an art with no function."""


PLAIN = "plain"
ARTS = {
    PLAIN: Art(is_busy=True),
    "snow": Art("snow"),
    "beach": Art("shore"),
    "brush": Art("brush-floor", is_busy=True),
    "courtyard": Art("yard"),
    "crops": Art("crops"),
    "cutting": Art("contour", has_rails=True),
    "desert": Art("sand"),
    "forest": Art("tree", is_busy=True),
    "gully": Art("earth"),
    "hill": Art("hill-mid"),
    "marsh": Art("marsh", is_busy=True),
    "orchard": Art("tree-light", is_busy=True),
    "pond": Art("water"),
    "railway": Art("ink", has_rails=True),
    "roadblock": Art("deep-mud"),
    "ruins": Art("slate", is_busy=True),
    "shell-holes": Art("earth", is_busy=True),
    "thicket": Art("tree-dark", is_busy=True),
    "town": Art("roof", is_busy=True),
}
