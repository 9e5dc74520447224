"""The player's preferences, kept between runs."""

from typing import Annotated, Literal

from pydantic import Field

from hexaid.ai.computer.levels import LevelName
from hexaid.files.folders import user_folder
from hexaid.files.records import load_record, update_record
from hexaid.schema import Format, Frozen

SCHEMES = ("system", "light", "dark")
PACES = {"slow": 2.0, "normal": 1.0, "fast": 0.35, "instant": 0.0}
"""What each multiplies the time of a move on the map by."""
TEXT_STEPS = range(-2, 9)


class Settings(Frozen, extra="ignore"):
    format: Format = 1
    scheme: str = "system"
    text_step: Annotated[int, Field(ge=TEXT_STEPS[0], le=TEXT_STEPS[-1])] = 0
    quarter_turns: int = 0
    has_chosen_seat: bool = False
    """Until then, or unless there are `quarter_turns`, the map lies whichever way fits best."""
    motion: bool = True
    trails: bool = True
    show_working: bool = False
    real_dice: bool = False
    show_log: bool = False
    show_answer: bool = True
    match_offered: bool = False
    """The player has met “Match my table”, so the stand-in notice need not spell it out."""
    markup: Literal["bbcode", "markdown", "text"] = "bbcode"
    site: str = ""
    """Where posts go. With none, `markup` decides."""
    pace: Literal["slow", "normal", "fast", "instant"] = "normal"
    """Of the computer's moves."""
    level: LevelName = "computer"
    """How well it plays."""
    recent: tuple[str, ...] = ()
    """Games and scenarios saved or opened by name, the latest first."""

    @classmethod
    def load(cls) -> "Settings":
        return load_record(cls, user_folder() / "settings.json")

    @classmethod
    def store(cls, **changes: object) -> None:
        """Store these alone, and leave the others as any window last set them."""
        update_record(cls, user_folder() / "settings.json", lambda now: now.replace(**changes))
