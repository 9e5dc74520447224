"""A game as an animated GIF, with a frame for each phase in which something happened."""

import io
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile, zip_longest
from math import ceil
from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage

from hexaid.app.tracks import tracks
from hexaid.draw.exports import as_image
from hexaid.draw.picture import Picture, Style
from hexaid.errors import InputError
from hexaid.files.outputs import write_output
from hexaid.game.history import History

GIF_WIDTH = 600
_FRAME_MS, _LAST_FRAME_MS = 1400, 5000
_MOST_FRAMES, _MOST_WIDTH = 200, 1200


class AnimatedReplay:
    def __init__(self, history: History, side: str | None, style: Style, width: int) -> None:
        if width > _MOST_WIDTH:
            raise InputError(f"an animated replay can be at most {_MOST_WIDTH:,} pixels wide")
        self._history, self._side, self._width = history, side, width
        # The legend would change the height from frame to frame.
        self._style = replace(style, hidden=style.hidden | {"legend"})
        self._ends = _phase_ends(history, side)
        self.steps = len(self._ends)

    def write(self, path: Path) -> Iterator[None]:
        """Write the file, yielding as each frame is drawn. Nothing is written until all are."""
        frames = []
        for count in self._ends:
            image = as_image(self._picture(count), self._width)
            image = image.convertToFormat(QImage.Format.Format_RGBX8888)
            frames.append(
                Image.frombytes(
                    "RGB", image.size().toTuple(), bytes(image.constBits()), "raw", "RGBX"
                )
            )
            yield
        # With one palette and no dither, each frame need hold only what has changed.
        width, height = frames[0].size
        sample = Image.new("RGB", (width, 2 * height))
        for row, frame in enumerate((frames[len(frames) // 2], frames[-1])):
            sample.paste(frame, (0, row * height))
        palette = sample.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
        first, *rest = (self._fitted(frame, frames, palette) for frame in frames)
        durations = [*[_FRAME_MS] * len(rest), _LAST_FRAME_MS]
        first.save(
            data := io.BytesIO(),
            "GIF",
            save_all=True,
            append_images=rest,
            duration=durations,
            loop=0,
        )
        write_output(path, data.getvalue())

    @staticmethod
    def _fitted(frame: Image.Image, frames: list[Image.Image], palette: Image.Image) -> Image.Image:
        size = frame.width, max(other.height for other in frames)
        (page := Image.new("RGB", size, frame.getpixel((0, frame.height - 1)))).paste(frame)
        return page.quantize(palette=palette, dither=Image.Dither.NONE)

    def _picture(self, count: int) -> Picture:
        earlier = self._history.up_to(count)
        view = earlier.state.view(self._side)
        own = takewhile(lambda action: action.state.time == view.time, reversed(earlier.done))
        return Picture(view, replace(self._style, tracks=tracks(view, [*own][::-1])))


def _phase_ends(history: History, side: str | None) -> list[int]:
    """How many actions lead to each frame. A phase that changes nothing on the map has none."""
    states, ends, shown = [history.start, *(a.state for a in history.done)], list[int](), None
    first = history.first_shown(side)
    for count, (state, later) in enumerate(zip_longest(states, states[1:])):
        view = state.view(side)
        looks = (
            [(u.hex, u.hits, u.destroyed, u.marks) for u in view.units.values()],
            view.smoke_stage,
        )
        is_end = later is None or (later.time, later.mode) != (state.time, state.mode)
        is_bare = state.mode == "aid" and later and later.mode == "set-up"
        if later is None or (is_end and looks != shown and not is_bare and count >= first):
            ends.append(count)
            shown = looks
    return ends[:: -ceil(len(ends) / _MOST_FRAMES)][::-1]
