"""The player's preferences, kept between runs."""

from typing import Annotated, Literal

from pydantic import Field, ValidationError

from hexaid.errors import InputError
from hexaid.files.disk import read_bytes, write_atomically
from hexaid.files.folders import user_folder
from hexaid.gui.appearance import TEXT_STEPS
from hexaid.schema import Frozen


class Settings(Frozen, extra="ignore"):
    scheme: str = "system"
    text_step: Annotated[int, Field(ge=TEXT_STEPS[0], le=TEXT_STEPS[-1])] = 0
    quarter_turns: int = 0
    real_dice: bool = False
    show_log: bool = True
    show_answer: bool = True
    match_offered: bool = False
    markup: Literal["bbcode", "markdown", "text"] = "bbcode"
    pace: Literal["slow", "normal", "fast", "instant"] = "normal"
    """Of the computer's moves."""
    recent: tuple[str, ...] = ()
    """Games and scenarios saved or opened by name, the latest first."""

    @classmethod
    def load(cls) -> "Settings":
        try:
            return cls.model_validate_json(read_bytes(user_folder() / "settings.json", 1))
        except (InputError, ValidationError):
            return cls()

    def store(self) -> None:
        text = self.model_dump_json(by_alias=True, indent=2)
        write_atomically(user_folder() / "settings.json", text.encode(), make_folder=True)
