"""A player at the window, who has only the mouse, the keys and what is on screen."""

import re
from time import monotonic, sleep

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QContextMenuEvent, QDragEnterEvent, QDropEvent, QKeySequence, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QDialog, QLineEdit, QMenu

from hexaid.app.blocks import Note
from hexaid.gui.panel.listings import RowsWidget
from hexaid.gui.panel.sentences import SentenceWidget
from hexaid.gui.window import Window
from hexaid.gui.working import WorkDialog

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier


class Player:
    def __init__(self, opened=None, is_new=False):
        self.window = Window()
        self.contents = self.window.fill(opened)
        self.session, self.app = self.contents.session, self.contents.app
        # This one sits with north at the top, and reads the working of every answer.
        habits = {"has_chosen_seat": True, "show_working": True, "motion": False}
        self.session.settings = self.session.settings.replace(**({} if is_new else habits))
        self.contents.refresh()
        self.map = self.contents.map
        self.window.show()
        self.focus()

    def focus(self):
        """With no window manager, nothing gives the keyboard back when a menu or dialog closes."""
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QApplication.processEvents()
        self.window.activateWindow()
        QApplication.processEvents()
        assert QTest.qWaitForWindowActive(self.window)

    # Looking

    @property
    def view(self):
        return self.session.view

    @property
    def answer(self):
        return self.contents.side.answer.text()

    @property
    def notice(self):
        return self.contents.notice.label.text() if self.contents.notice.isVisible() else ""

    @property
    def due(self):
        return self.contents.bar.due.text()

    def wait_for(self, is_so, seconds=30):
        """Until something is so; or, given words, until the bar says them."""
        end = monotonic() + seconds
        while not (is_so in self.due if isinstance(is_so, str) else is_so()):
            assert monotonic() < end, (self.due, self.notice)
            self.idle(0.005)

    def finish_work(self):
        self.wait_for(lambda: not isinstance(QApplication.activeModalWidget(), WorkDialog))

    def idle(self, seconds=0.25):
        """Unlike `qWait`, a sleep lets the computer's thread run."""
        end = monotonic() + seconds
        while monotonic() < end:
            QApplication.processEvents()
            sleep(0.001)

    @property
    def density(self):
        return {self.view.board.grid_name(h): n for h, n in self.view.ground.cloud.density.items()}

    @property
    def log(self):
        return [(entry.text, entry.dice) for entry in self.contents.log.entries]

    def opened_log(self):
        """The log's text, with each line opened."""
        log = self.contents.log
        for name in re.findall(r'href="([\d.]+)"[^▸▾]*▸', log.toHtml()):
            log.anchorClicked.emit(QUrl(name))
        return log.toPlainText()

    def tiles(self):
        """The start page's scenarios and games, once each has its picture."""
        tiles = self.contents.start_screen.tiles
        self.wait_for(lambda: all(tile.picture for tile in tiles))
        return tiles

    def hex(self, name):
        return self.view.board.find(name)

    def pixel(self, name):
        """Of a hex's centre, or of a hexside's middle, a shade inside the first hex named."""
        centres = [self.map.pixel(self.hex(part).centre) for part in name.split("/")]
        return centres[0] + (centres[-1] - centres[0]) * 0.44

    # Doing

    def click(self, *names, modifier=PLAIN):
        for name in names:
            QTest.mouseClick(self.map, LEFT, modifier, self.pixel(name))

    def hover(self, name):
        self.move_mouse(self.pixel(name))

    def move_mouse(self, pixel, held=Qt.MouseButton.NoButton, widget=None, modifier=PLAIN):
        widget = widget or self.map
        at, none = QPointF(pixel), Qt.MouseButton.NoButton
        event = QMouseEvent(
            QMouseEvent.Type.MouseMove, at, widget.mapToGlobal(at), none, held, modifier
        )
        QApplication.sendEvent(widget, event)

    def drag(self, start, end):
        QTest.mousePress(self.map, LEFT, PLAIN, start)
        for share in (0.3, 0.6, 1):
            self.move_mouse(start + (end - start) * share, LEFT)
        QTest.mouseRelease(self.map, LEFT, PLAIN, end)

    def counter(self, unit):
        """The pixel of a unit's counter on the map."""
        counters = self.map.scene.layout.counters
        if unit not in counters:  # Its stack has no room for it, until that fans out.
            self.move_mouse(
                self.counter(self.map.scene.layout.stacks[self.view.units[unit].hex][0])
            )
            self.wait_for(lambda: self.map.fan)
            counters = self.map.fan.counters
        box = counters[unit].box
        return self.map.camera.transform.map(box.center()).toPoint()

    def select(self, *units):
        for unit in units:
            QTest.mouseClick(self.map, LEFT, PLAIN, self.counter(unit))

    def drive(self, unit, *names):
        """Drag a counter through these hexes."""
        QTest.mousePress(self.map, LEFT, PLAIN, self.counter(unit))
        for name in names:
            self.move_mouse(self.pixel(name), LEFT)
        QTest.mouseRelease(self.map, LEFT, PLAIN, self.pixel(names[-1]))

    def drag_from_roster(self, unit, pixel):
        point = self.map.camera.to_map(QPointF(pixel))
        if not self.contents.roster.isVisible():
            self.push("Forces")
        QApplication.processEvents()
        pixel = self.map.camera.transform.map(point).toPoint()  # The roster moves the map aside.
        roster = self.contents.roster
        end = roster.mapFromGlobal(self.map.mapToGlobal(pixel))
        QTest.mousePress(roster, LEFT, PLAIN, roster.boxes[unit].center().toPoint())
        self.move_mouse(end, LEFT, roster)
        QTest.mouseRelease(roster, LEFT, PLAIN, end)

    def where(self, unit):
        return self.view.board.grid_name(self.view.units[unit].hex)

    def stroke(self, *points):
        """Drag through hexes, or through points of the lattice."""
        pixels = [self.pixel(p) if isinstance(p, str) else self.map.pixel(p) for p in points]
        QTest.mousePress(self.map, LEFT, PLAIN, pixels[0])
        for pixel in pixels[1:]:
            self.move_mouse(pixel, LEFT)
        QTest.mouseRelease(self.map, LEFT, PLAIN, pixels[-1])

    def field(self, label):
        QApplication.processEvents()
        fields = (self.dialog or self.window).findChildren(QLineEdit)
        (field,) = [f for f in fields if f.isVisible() and f.accessibleName() == label]
        return field

    def fill(self, label, text, finish=Qt.Key.Key_Return):
        field = self.field(label)
        QTest.mouseClick(field, LEFT)
        field.selectAll()
        QTest.keyClick(field, Qt.Key.Key_Delete)
        field.insert(text)
        if finish:
            QTest.keyClick(field, finish)

    @property
    def problems(self):
        return self.contents.left.guide.text()

    @property
    def dialog(self):
        shown = [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]
        return shown[-1] if shown else None

    def choose_file(self, path):
        """In the file dialog that is open."""
        dialog = self.dialog
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        if not self.dialog:
            self.focus()

    def drop(self, path):
        (mime := QMimeData()).setUrls([QUrl.fromLocalFile(path)])
        rest = Qt.DropAction.CopyAction, mime, LEFT, PLAIN
        QApplication.sendEvent(self.window, QDragEnterEvent(QPoint(9, 9), *rest))
        QApplication.sendEvent(self.window, QDropEvent(QPointF(9, 9), *rest))

    def type(self, text):
        for letter in text:
            QTest.keyClick((self.dialog or self.window).focusWidget(), letter)

    def press(self, *keys):
        for key in keys:
            QTest.keySequence((self.dialog or self.window).focusWidget(), QKeySequence(key))

    def push(self, text):
        QApplication.processEvents()
        buttons = [
            b for b in (self.dialog or self.window).findChildren(QAbstractButton) if b.isVisible()
        ]
        exact = [b for b in buttons if b.text() == text]
        (button,) = exact or [
            b for b in buttons if (b.text() or b.accessibleName()).startswith(text)
        ]
        was_in_dialog = self.dialog
        QTest.mouseClick(button, LEFT, PLAIN, QPoint(10, button.height() // 2))
        if was_in_dialog and not self.dialog:
            self.focus()

    def click_row(self, words):
        QApplication.processEvents()
        ((rows, at),) = [
            (rows, at)
            for rows in self.window.findChildren(RowsWidget)
            for at, row in enumerate(rows.block.rows)
            if rows.isVisible() and words in row.text
        ]
        rows.lay_out(None, rows.width())
        QTest.mouseClick(rows, LEFT, PLAIN, QPoint(20, int(rows.bottoms[at]) - 3))

    def open_rule(self, title):
        """On the editor's Rules page, press the button beside a rule of the list or the gallery."""
        notes = (block for block in self.app.tool.blocks() if isinstance(block, Note))
        next(note for note in notes if note.lead.startswith(title)).buttons[0].press()

    def put(self, blank, text):
        """Open the first blank with some words in it, and type in it or choose from its list."""
        shown = sorted(
            (w for w in self.window.findChildren(SentenceWidget) if w.isVisible()),
            key=SentenceWidget.y,
        )
        places = (
            (w, at)
            for w in shown
            for at, p in enumerate(w.block.pieces)
            if getattr(p, "text", "") == blank
        )
        widget, at = next(places)
        widget.linkActivated.emit(str(at))
        menu = QApplication.activePopupWidget()
        if box := menu.findChild(QLineEdit):
            QTest.keyClicks(box, text)
            QTest.keyClick(box, Qt.Key.Key_Return)
        else:
            menu.setActiveAction(next(action for action in menu.actions() if action.text() == text))
            QTest.keyClick(menu, Qt.Key.Key_Return)
        self.focus()

    def pick(self, name, text):
        boxes = self.window.findChildren(QComboBox)
        (box,) = [box for box in boxes if box.isVisible() and box.accessibleName() == name]
        index = box.findText(text, Qt.MatchFlag.MatchContains)
        assert index >= 0
        box.showPopup()
        box.view().setCurrentIndex(box.model().index(index, 0))
        QTest.keyClick(box.view(), Qt.Key.Key_Return)
        if not self.dialog:
            self.focus()

    def menu(self, title, *entries):
        (action,) = [
            a for a in self.window.menuBar().actions() if a.text().replace("&", "") == title
        ]
        QTest.mouseClick(
            self.window.menuBar(),
            LEFT,
            PLAIN,
            self.window.menuBar().actionGeometry(action).center(),
        )
        self._click_entries(entries)

    def right_click(self, name, *entries):
        at = self.counter(name) if name in self.view.units else self.pixel(name)
        event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, self.map.mapToGlobal(at))
        QApplication.sendEvent(self.map, event)
        self._click_entries(entries)

    def _click_entries(self, entries):
        for text in entries:
            menu = QApplication.activePopupWidget()
            (action,) = [a for a in menu.actions() if a.text().replace("&", "").startswith(text)]
            QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(action).center())
            inner = [m for m in menu.findChildren(QMenu) if m.title() == action.text()]
            if inner and not inner[0].isVisible():
                menu.setActiveAction(action)
                QTest.keyClick(menu, Qt.Key.Key_Right)
        if not self.dialog:
            self.focus()
