"""All that a window shows at one moment, as plain data."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Literal, NamedTuple

from hexaid.app import blocks
from hexaid.app.application import Application
from hexaid.app.blocks import Block, Button, Buttons, Working
from hexaid.app.overlay import Overlay
from hexaid.app.playing.units import UnitsTool
from hexaid.app.recap import captions
from hexaid.app.score import Standing
from hexaid.app.session import Session
from hexaid.app.status import has_ended_early
from hexaid.game import by_post, words
from hexaid.game.state import View
from hexaid.geometry.hexes import Hex

_MOVES = {"yours": "Your move", "its": "Computer's move", "paused": "Computer's move, paused"}
_NEXT = {"aid": "Next turn", "over": "Play on"}
_AT_A_GLANCE = (blocks.Verdict, blocks.Matchup, blocks.DiceRow, blocks.Bars)


class TopBar(NamedTuple):
    turn: str
    due: str
    phases: tuple[Sequence[str], Sequence[str]] | None
    """If what is due is a phase of the turn: those before it, and those after."""
    next_text: str
    main_button: Literal["next-turn", "done", "pause"] | None
    """The name of the menu entry that the bar ends with."""
    is_warning: bool = False


class Screen(NamedTuple):
    view: View
    overlay: Overlay
    bar: TopBar
    rail: Sequence[str]
    """The tools that have buttons."""
    standing: Standing | None
    stand_in: str
    """What is only a guess, if anything is."""
    offers_matching: bool
    pinned: Sequence[Block]
    answer: Sequence[Block]
    shows_answer: bool
    guide: Sequence[Block]
    """The editor's problems, or the coach's words. They take the roster's place."""
    shows_roster: bool
    shows_log: bool
    selected: str | None


def screen_of(app: Application) -> Screen:
    session, view, spec = app.session, app.session.view, app.tools.spec
    is_editing, activity = app.is_editing, app.coach.activity
    guide = app.editor_status.blocks() if is_editing else app.coach.blocks()
    is_at_the_table = session.table == "hexes" and not (session.history.computer or activity)
    return Screen(
        view=view,
        overlay=_overlay(app),
        bar=_bar(app),
        rail=[] if activity and activity.tool else app.tools.rail(is_editing),
        standing=None if is_editing else app.standing.of(view),
        stand_in="" if is_editing else _stand_in(view),
        offers_matching=view.board.stand_in and is_at_the_table and spec.offers_matching,
        pinned=[] if is_editing else [*app.opponent.pinned(), *app.pinned_parts.blocks()],
        answer=list(_unfolded(app.tool.blocks(), session)),
        shows_answer=session.settings.show_answer or session.asking is not None,
        guide=guide,
        shows_roster=not guide and app.drawer.shows_forces,
        shows_log=session.settings.show_log,
        selected=app.tools.chosen.selected,
    )


def at_a_glance(answer: Iterable[Block], with_controls: bool) -> list[Block]:
    """The part of an answer that is worth showing across a table."""

    def is_wanted(block: Block) -> bool:
        match block:
            case blocks.Text(look=look):
                return look in ("heading", "headline", "warning")
            case blocks.Rows(rows=rows, pick=pick):
                return with_controls if pick else any(row.dice for row in rows)
            case Buttons(buttons=buttons):
                return with_controls and not any(button.is_link for button in buttons)
            case blocks.Note(is_urgent=is_urgent):
                return is_urgent
            case blocks.Faces() | blocks.Chooser():
                return with_controls
        return isinstance(block, _AT_A_GLANCE)

    def is_heading(block: Block | None) -> bool:
        return block is None or (isinstance(block, blocks.Text) and block.look == "heading")

    kept = list(filter(is_wanted, answer))
    return [
        one
        for one, next_ in pairwise([*kept, None])
        if one and not all(map(is_heading, (one, next_)))
    ]


def public_screen(app: Application, screen: Screen) -> tuple[View, Overlay, list[Block]]:
    """What the opponent may be shown. An answer worked out from a side's own view is withheld."""
    if screen.view.side is None:
        return screen.view, replace(screen.overlay, cursor=None), at_a_glance(screen.answer, False)
    view = app.public_view.of(screen.view)
    return view, Overlay(), [blocks.Text(words.status(view), "heading")]


def hex_facts(session: Session, hex_: Hex | None) -> str:
    """A line about the hex that is pointed at."""
    view = session.view
    if not (hex_ and hex_ in view.board):
        return ""
    facts = f"{words.hex_terrain(view, hex_)} {words.hex_smoke(view, hex_)}"
    names = f" ({words.hex_names(view, hex_)})" if session.table == "hexes" else ""
    return f"{view.board.label(hex_)} · {facts.strip()}{names}"


def manual_page(app: Application) -> str:
    """The manual's page about what the player is doing, perhaps with a `#` and a heading."""
    session = app.session
    if session.page:
        return session.page.manual_page
    if app.coach.activity:
        return "alone"
    if app.tools.spec.manual_page:
        return app.tools.spec.manual_page
    if session.history.computer:
        return "alone#play-the-computer"
    if session.table == "open":
        return "refereeing"
    return "table" if session.view.mode == "aid" else "playing"


def _unfolded(answer: Iterable[Block], session: Session) -> Iterator[Block]:
    is_open = session.settings.show_working
    for block in answer:
        if not isinstance(block, Working):
            yield block
            continue
        text = "Hide the working" if is_open else "Show the working ›"
        yield Buttons(
            [Button(text, lambda: session.prefer(show_working=not is_open), is_link=True)]
        )
        yield from block.blocks if is_open else ()


def _stand_in(view: View) -> str:
    deck = view.scenario.deck
    guessed = ["terrain"] * view.board.stand_in + ["forces"] * bool(deck and deck.stand_in)
    return f"Stand-in {' and '.join(guessed)}" if guessed else ""


def _overlay(app: Application) -> Overlay:
    overlay = replace(app.marking_tool.overlay(), cursor=app.window.map.hex_cursor)
    overlay = app.opponent.marked(overlay)
    if (asking := app.session.asking) and asking[0].is_follow_up:
        overlay = replace(overlay, action=captions.marks(app.session.view, asking[0].command))
    is_idle = isinstance(app.tools.chosen, UnitsTool) and not (overlay.rings or overlay.shades)
    if is_idle and app.session.settings.trails:
        overlay = replace(overlay, tracks=app.tracks.of(app.session.view))
    if app.is_editing:
        return app.editor_status.marked(overlay)
    return app.coach.activity.marked(overlay) if app.coach.activity else overlay


def _bar(app: Application) -> TopBar:
    view, activity, move = app.session.view, app.coach.activity, app.opponent.move
    turn = " · ".join(filter(None, (words.turn(view), words.time_of_day(view))))
    guided = activity.next_text if activity else ""
    due = "" if guided else app.due_text.of(view)
    if app.is_editing and not view.scenario.unfinished:
        due = "Editing: the game waits"
    onward = "Play on" if move == "paused" else _NEXT.get(view.mode, "Next phase")
    if by_post.is_due_to_send(app.session.history):
        onward = "Send my turn"
    if warning := app.phase_end.warning:
        return TopBar(turn, warning, None, "End it anyway", "next-turn", is_warning=True)
    is_phase = due and not (app.is_editing or view.scenario.unfinished)
    return TopBar(
        turn=activity.title if activity and not activity.shows_turn else turn,
        due=f"{_MOVES[move]} · {due}" if move else due,
        phases=app.phases.of(view) if is_phase else None,
        next_text=guided or onward,
        main_button=_main_button(app),
    )


def _main_button(app: Application) -> Literal["next-turn", "done", "pause"] | None:
    if app.is_editing:
        return "done"
    if app.opponent.move == "its":
        return "pause"
    post = app.session.history.by_post
    is_idle = (
        app.session.is_replay or has_ended_early(app.session.view) or (post and post.is_waiting)
    )
    return None if is_idle else "next-turn"
