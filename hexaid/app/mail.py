"""Playing by post: beginning a game, sending a turn, and taking one in."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from hexaid.app.blocks import Block, Button, Buttons, Form, Text, Verdict
from hexaid.app.playing.game_pages import GamePage, ReplayPage, option_blocks
from hexaid.app.playing.standing_orders import order_field
from hexaid.app.session import Session
from hexaid.app.toolbox import Toolbox
from hexaid.app.workspaces import PAGES
from hexaid.dice.sources import fresh_seed
from hexaid.files import turns
from hexaid.files.autosaves import game_by_post
from hexaid.files.copies import slug
from hexaid.files.outputs import write_output
from hexaid.files.saves import Opened
from hexaid.files.sites import SITES
from hexaid.game import by_post
from hexaid.game.history import Correspondence
from hexaid.game.words import listed


class Mail:
    def __init__(self, session: Session, tools: Toolbox, choose: Callable[[str], None]) -> None:
        self._session, self._tools, self._choose = session, tools, choose

    def begin(self, side: str, options: Sequence[str]) -> None:
        new_game = partial(by_post.new_game, side=side, options=options)
        self._session.restart(new_game, partial(self._choose, "units"))

    def copy(self) -> None:
        if text := self._sent():
            self._session.desktop.copy_text(text)
            too_small = [site.name for site in SITES.values() if not site.takes(text)]
            advice = (
                f" It is too long for {listed(too_small)}: send it there as a file."
                if too_small
                else ""
            )
            self._session.tell(f"Your turn is on the clipboard, for a post or an email.{advice}")

    def save(self) -> None:
        session = self._session

        def write(name: str) -> None:
            with session.telling():
                if text := self._sent():
                    write_output(Path(name), text.encode())
                    session.tell(f"Your turn is saved as {name}. Send that file to your opponent.")

        if post := session.game.by_post:
            number, title = post.number + (not post.is_waiting), session.view.scenario.title
            name, kinds = f"{slug(title)}-{number}{turns.SUFFIX}", f"Turns (*{turns.SUFFIX})"
            session.desktop.name_file("Save your turn", "documents", name, kinds, write)

    def receive(self, text: str) -> None:
        """Play the turn in a text, and show its moves. If it is refused, nothing changes."""
        session = self._session
        with session.telling():
            turn = turns.read_turn(text)
            is_open = session.game.by_post and session.game.by_post.game == turn.game
            if not is_open and (path := game_by_post(turn.game)):
                offer = "Open that game", partial(self._open_and_receive, path, text)
                session.tell("That turn is from another of your games.", offer)
            elif not is_open and turn.number == 1:
                session.open_game(Opened(turns.joined(turn, fresh_seed())), self._watch)
            else:
                taken = turns.take_turn(session.game, turn)
                if session.is_practice:
                    self._choose("by-post")
                session.correspond(taken)
                self._watch()

    def _open_and_receive(self, path: Path, text: str) -> None:
        with self._session.telling():
            self._session.open(str(path), partial(self.receive, text))

    def _sent(self) -> str | None:
        """The text of this player's turn, which from now on counts as sent."""
        session = self._session
        if by_post.is_due_to_send(session.game):
            session.game.undone.clear()
            session.correspond(turns.after_sending(session.game))
        is_sent = session.game.by_post and session.game.by_post.is_waiting
        return turns.turn_text(session.game) if is_sent else None

    def _watch(self) -> None:
        post, notice = self._session.game.by_post, self._session.notice
        assert post
        self._choose("replay")
        self._tools.of_kind(ReplayPage).play_from(post.since)
        undone = (a for a in self._session.game.done[post.since : post.shared] if a.is_note)
        told = [notice.text] if notice else [entry.text for a in undone for entry in a.lines()]
        self._session.tell("\n".join(told))


class ByPostPage(GamePage):
    spec = PAGES.tool(
        "by-post",
        "Play &by post, or send my turn",
        "Ctrl+T",
        menu="game",
        table="hexes",
        in_practice="leaves",
        offers_matching=False,
        manual_page="posting#play-by-post",
    )

    def __init__(self, session: Session, choose: Callable[[str], None], mail: Mail) -> None:
        super().__init__(session, choose)
        self._mail = mail
        self._options: list[str] = []

    def blocks(self) -> list[Block]:
        history, back = self.session.game, Buttons([Button("Back (Esc)", self.escape)])
        return [*(self._this_game(history.by_post) if history.by_post else self._new_game()), back]

    def _this_game(self, post: Correspondence) -> Iterator[Block]:
        history, sides = self.session.game, self.view.scenario.sides
        yield Text(f"By post, as the {sides[post.side].name}", "heading")
        ways = [
            Button("Copy it", self._mail.copy, True),
            Button("Save it as a file…", self._mail.save),
        ]
        if post.is_waiting:
            yield Verdict(f"Message {post.number} is ready", "good")
            yield Text("It has been copied or saved. Now post it, or email it.")
            if self.view.mode != "over":
                yield Text("When the reply comes, paste it here with Ctrl+V, or drop its file.")
            yield Text("If it went astray:", "quiet")
            yield Buttons(ways)
        elif by_post.is_due_to_send(history):
            yield Verdict("Send my turn", "pick")
            yield Text("Once it is copied or saved, it cannot be undone.")
            yield Buttons(ways)
        else:
            yield Verdict(
                "The game is over" if self.view.mode == "over" else "It is your move", "pick"
            )
            yield Text("Your turn can be sent once your opponent has something to decide.", "quiet")
        if self.view.mode != "over":
            yield Text("Standing orders for defensive fire save many a message.", "quiet")
            yield Form([order_field(self.session, post.side)])

    def _new_game(self) -> Iterator[Block]:
        yield Text("Play by post", "heading")
        if reason := by_post.why_not_by_post(self.view.scenario):
            yield Text(reason, "warning")
            return
        yield Text(
            "Each of you plays at home, and sends the other a code or a small file. To join a game "
            "that a friend has begun, paste their first message with Ctrl+V."
        )
        for key, side in self.view.scenario.sides.items():
            begin = partial(self._mail.begin, key, self._options)
            yield Buttons([Button(f"Begin a game as the {side.name}", begin, True)])
        yield from option_blocks(self.view.scenario, self._options, self._take_options)

    def _take_options(self, options: list[str]) -> None:
        self._options = options
        self.refresh()
