"""Getting the picture out, and asking for a file's name."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QApplication, QFileDialog

from hexaid.draw.picture import DEFAULT_WIDTH, picture, write_picture
from hexaid.gui.widgets import main_window

if TYPE_CHECKING:
    from hexaid.gui.window import Window


def copy_picture(window: "Window") -> None:
    image = picture(window.session.view, DEFAULT_WIDTH, *window.tool.pictured())
    QApplication.clipboard().setImage(image)
    window.session.tell("The picture is on the clipboard, ready to paste.")


def save_picture(window: "Window") -> None:
    view, (overlay, caption) = window.session.view, window.tool.pictured()

    def write(name: str) -> None:
        with window.session.telling():
            write_picture(Path(name), view, DEFAULT_WIDTH, overlay, caption)
            window.session.tell(f"The picture is saved as {name}.")

    place = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation))
    name = f"hexaid-turn-{view.time.turn}.png"
    save_dialog("Save the picture", place, name, "Pictures (*.png)", write)


def documents_folder() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))


def save_dialog(
    title: str,
    folder: Path,
    name: str,
    kinds: str,
    use: Callable[[str], None],
) -> None:
    dialog = _dialog(title, folder, kinds, use)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    dialog.open()


def open_dialog(title: str, folder: Path, kinds: str, use: Callable[[str], None]) -> None:
    dialog = _dialog(title, folder, kinds, use)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def _dialog(title: str, folder: Path, kinds: str, use: Callable[[str], None]) -> QFileDialog:
    dialog = QFileDialog(
        main_window(), title, str(folder if folder.is_dir() else Path.home()), kinds
    )
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(use)
    return dialog
