"""The application with no Qt: a desktop of lists, and a player who has gestures and the screen."""

from contextlib import suppress
from functools import partial

from hexaid.app.application import Application
from hexaid.app.blocks import Buttons, Form, Note, Palette, Toggle
from hexaid.app.menu_bar import menu_bar
from hexaid.app.menus import Item, Menu
from hexaid.app.screen import screen_of
from hexaid.app.session import Session
from hexaid.app.tool import Pointer


class PlainTimer:
    def __init__(self, tick):
        self.tick, self.is_running = tick, False

    def start(self, _):
        self.is_running = True

    def stop(self):
        self.is_running = False


class PlainDesktop:
    def __init__(self):
        self.timers, self.questions, self.clipboard = [], [], ""

    def copy_text(self, text):
        self.clipboard = text

    def ask(self, question, detail, answers):
        self.questions.append((question, answers))

    def pick(self, question, names, use):
        self.questions.append((question, {name: partial(use, name) for name in names}))

    def choose_file(self, title, place, kinds, use):
        self.use_file = use

    def work(self, title, job):
        job(lambda _: None)()

    def align_photo(self, scenario, photo, subject, use):
        self.aligning = photo, subject, use

    def is_game_covered(self):
        return False

    def timer(self, tick):
        self.timers.append(PlainTimer(tick))
        return self.timers[-1]

    def lock(self, path):
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            return path.unlink
        return None


class PlainWindow:
    """It is its own map, and does nothing that it is asked to."""

    hex_cursor = hovered = None

    @property
    def map(self):
        return self

    def __getattr__(self, _):
        return lambda *_: None


def items_of(entries):
    for entry in entries:
        if isinstance(entry, Menu):
            yield from items_of(entry.entries)
        elif isinstance(entry, Item):
            yield entry


class PlainPlayer:
    def __init__(self, opened=None):
        self.desktop = PlainDesktop()
        self.session = Session(self.desktop, opened)
        self.app = Application(self.session, PlainWindow())
        self.items = list(items_of(menu_bar(self.app)))

    @property
    def screen(self):
        return screen_of(self.app)

    @property
    def view(self):
        return self.session.view

    @property
    def blocks(self):
        """Those of the side panel, or of the page that stands in front of the game."""
        if not (page := self.session.page):
            return self.screen.answer
        columns = (block for column in page.columns() for block in (*column.top, *column.blocks))
        return [Buttons(page.buttons()), *columns]

    @property
    def answer(self):
        return " ".join(getattr(block, "text", "") for block in self.blocks)

    def press(self, *keys):
        for key in keys:
            on_offer = (item for item in self.items if item.table in (None, self.session.table))
            [item] = [item for item in on_offer if key in item.keys]
            item.run()

    def click(self, hex_, unit=None, shifted=False):
        self.app.gesture(lambda: self.app.tool.click(Pointer(hex_, hex_.centre, shifted, unit)))

    def click_unit(self, unit, shifted=False):
        self.click(self.view.units[unit].hex, unit, shifted)

    def drag(self, start, end, unit=None, shifted=False):
        tool = self.app.tool
        assert tool.grab(Pointer(start, start.centre, shifted, unit))
        tool.drag(end.centre, Pointer(end, end.centre))
        self.app.gesture(tool.drop)

    @property
    def notice(self):
        return self.session.notice.text if self.session.notice else ""

    def fill(self, label, value):
        forms = (block for block in self.blocks if isinstance(block, Form))
        [field] = [field for form in forms for field in form.fields if field.label == label]
        assert not field.options or value in dict(field.options)
        field.commit(value)

    def swatch(self, value):
        palettes = (block for block in self.blocks if isinstance(block, Palette))
        [palette] = [p for p in palettes if value in (swatch.value for swatch in p.swatches)]
        palette.pick(value)

    def answer_with(self, text):
        [act] = [act for k, act in self.desktop.questions.pop()[1].items() if k.startswith(text)]
        act()

    def switch(self, text):
        toggles = (block for block in self.blocks if isinstance(block, Toggle))
        [toggle] = [toggle for toggle in toggles if toggle.text.startswith(text)]
        toggle.switch(not toggle.is_on)

    def push(self, text):
        rows = (block for block in self.blocks if isinstance(block, Buttons | Note))
        [button] = [b for row in rows for b in row.buttons if b.text.startswith(text)]
        button.press()

    def let_the_computer_play(self):
        while running := [timer for timer in self.desktop.timers if timer.is_running]:
            for timer in running:
                timer.tick()
