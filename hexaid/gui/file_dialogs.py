"""Asking for a file's name."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog

from hexaid.gui.widgets import main_window

OPENABLE = "Games, scenarios and positions (*.hexaid *.yaml *.yml *.zip *.png)"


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

    def follow_kind(kind: str) -> None:
        suffix, chosen = kind.partition("*")[2].rstrip(")"), dialog.selectedFiles()
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(Path(chosen[0] if chosen else name).stem + suffix)

    dialog.filterSelected.connect(follow_kind)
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
    # Qt would not keep a method's object alive.
    dialog.fileSelected.connect(lambda name: use(name))
    return dialog
