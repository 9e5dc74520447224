"""The scenario sheet as files: a PDF, or a text with its map beside it."""

from pathlib import Path

from hexaid.app.overlay import Layer, Overlay
from hexaid.draw.documents import laid_out, markup_for, picture_beside, write_pages
from hexaid.draw.exports import as_png
from hexaid.draw.picture import Picture, Style
from hexaid.files.outputs import write_output
from hexaid.game.sentences import brief
from hexaid.game.state import State
from hexaid.game.words.prose import Figure


def write_brief(path: Path, state: State, side: str | None, width: int) -> None:
    """Write what a side may know of a scenario; or with no side, what everybody may."""
    markup = markup_for(path, "a brief's name must end in .pdf, .md, .bbcode or .txt")
    view = brief.before_play(state, side)
    unwanted: frozenset[Layer] = frozenset({"position", "status", "units", "dice", "trails"})
    picture = Picture(view, Style(hidden=unwanted, answer=Overlay(figures=brief.patches(view))))
    if not markup:
        pages = [picture, *laid_out([*brief.opening(view), *brief.body(view)], None)]
        if form := brief.hiding_places(view):
            outlines = [zone._replace(text="") for zone in brief.patches(view, zones_only=True)]
            bare = Picture(view, Style(hidden=unwanted, answer=Overlay(figures=outlines)))
            pages += [*laid_out(form, None), bare]
        list(write_pages(path, pages))
        return
    file, png = picture_beside(path, "map"), as_png(picture, width)
    text = markup.write([*brief.opening(view), Figure(file.name), *brief.body(view)])
    write_output(file, png)
    write_output(path, text.encode())
