"""Asking for a file's name."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog

from hexaid.errors import InputError
from hexaid.files.disk import read_bytes, write_atomically
from hexaid.files.folders import user_folder
from hexaid.gui.dialogs import front_window

OPENABLE = "Games, scenarios and positions (*.hexaid *.yaml *.yml *.zip *.png)"
PICTURES = "PNG picture (*.png);;SVG drawing (*.svg);;PDF page (*.pdf)"

_LAST_FOLDER = "last-folder"


def documents_folder() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))


def pictures_folder() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation))


def save_dialog(
    title: str,
    folder: Path,
    name: str,
    kinds: str,
    use: Callable[[str], None],
) -> QFileDialog:
    """It begins where the last file was saved, and in `folder` if there is no such place."""
    dialog = _dialog(title, _last_folder() or folder, kinds, use)
    dialog.fileSelected.connect(_remember_folder)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)

    def follow_kind(kind: str) -> None:
        suffix, chosen = kind.partition("*")[2].rstrip(")"), dialog.selectedFiles()
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(Path(chosen[0] if chosen else name).stem + suffix)

    dialog.filterSelected.connect(follow_kind)
    dialog.open()
    return dialog


def open_dialog(title: str, folder: Path, kinds: str, use: Callable[[str], None]) -> None:
    dialog = _dialog(title, folder, kinds, use)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def _dialog(title: str, folder: Path, kinds: str, use: Callable[[str], None]) -> QFileDialog:
    dialog = QFileDialog(
        front_window(), title, str(folder if folder.is_dir() else Path.home()), kinds
    )
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # Qt would not keep a method's object alive.
    dialog.fileSelected.connect(lambda name: use(name))
    return dialog


def _last_folder() -> Path | None:
    with suppress(InputError, OSError):
        folder = Path(os.fsdecode(read_bytes(user_folder() / _LAST_FOLDER, 1)))
        if folder.is_absolute() and folder.is_dir():
            return folder
    return None


def _remember_folder(name: str) -> None:
    with suppress(InputError):
        folder = os.fsencode(Path(name).absolute().parent)
        write_atomically(user_folder() / _LAST_FOLDER, folder, make_folder=True)
