from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from hexaid.cli import main
from hexaid.gui import start


def test_a_failure_at_the_start_is_shown_with_details_to_copy(qapp, monkeypatch, capsys):
    def fail():
        raise KeyError(str(Path.home() / "x"))

    def copy_and_close():
        box = QApplication.activeModalWidget()
        seen.append(box.findChild(QLabel).text())
        buttons = {button.text().lstrip("&"): button for button in box.findChildren(QPushButton)}
        buttons["Copy details"].click()
        buttons["Close"].click()

    seen = []
    monkeypatch.setattr("sys.excepthook", None)
    monkeypatch.setattr(start, "show_window", fail)
    QTimer.singleShot(0, copy_and_close)
    assert main([]) == 1
    assert seen == ["hexaid could not start (KeyError). Your games are kept."]
    assert "in fail" in QApplication.clipboard().text()
    assert str(Path.home()) not in QApplication.clipboard().text()
    assert "Traceback" in capsys.readouterr().err
