"""Pictures out, and games in."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from hexaid.draw.picture import DEFAULT_WIDTH, picture, write_picture
from hexaid.errors import InputError
from hexaid.files.sources import games_folder
from hexaid.game.words import sentence

if TYPE_CHECKING:
    from hexaid.gui.window import Window


def copy_picture(window: "Window") -> None:
    image = picture(window.session.view, DEFAULT_WIDTH, *window.tool.pictured())
    QApplication.clipboard().setImage(image)
    window.session.tell("The picture is on the clipboard, ready to paste.")


def save_picture(window: "Window") -> None:
    view, (overlay, caption) = window.session.view, window.tool.pictured()

    def write(name: str) -> None:
        try:
            write_picture(Path(name), view, DEFAULT_WIDTH, overlay, caption)
        except InputError as error:
            window.session.tell(sentence(str(error)))
        else:
            window.session.tell(f"The picture is saved as {name}.")

    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation)
    dialog = _dialog(window, "Save the picture", Path(folder), "Pictures (*.png)", write)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix("png")
    dialog.selectFile(f"hexaid-turn-{view.time.turn}.png")
    dialog.open()


def open_game(window: "Window") -> None:
    kinds = "Games and scenarios (*.hexaid *.yaml *.yml)"
    dialog = _dialog(window, "Open a game or scenario", games_folder(), kinds, window.session.open)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def _dialog(
    parent: QWidget, title: str, folder: Path, kinds: str, use: Callable[[str], None]
) -> QFileDialog:
    dialog = QFileDialog(parent, title, str(folder if folder.is_dir() else Path.home()), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(use)
    return dialog
