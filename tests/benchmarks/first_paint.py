"""A program that ends as soon as its map is on the screen: hexaid itself, or one to compare with.

It imports nothing before they do, since the order of imports changes what they cost.
"""

import os
import sys


def end_at_first_paint():
    """In place of the event loop, which would run for ever."""
    from PySide6.QtCore import QEvent, QObject
    from PySide6.QtWidgets import QApplication, QWidget

    class Watch(QObject):
        has_painted = False

        def eventFilter(self, watched, event):
            self.has_painted |= event.type() == QEvent.Type.Paint
            return False

    def run(*_):
        (window,) = [w for w in QApplication.topLevelWidgets() if w.isVisible()]
        canvas = window.viewport() if window.inherits("QGraphicsView") else window.map
        QWidget.installEventFilter(canvas, watch := Watch())
        while not (watch.has_painted and getattr(canvas, "is_sharp", True)):
            QApplication.processEvents()
        os.write(1, b"painted\n")
        os._exit(0)

    QApplication.exec = run


class OnceQtIsLoaded:
    is_waiting = True

    @classmethod
    def find_spec(cls, name, *_):
        if cls.is_waiting and name.startswith("hexaid.") and "PySide6.QtWidgets" in sys.modules:
            cls.is_waiting = False
            end_at_first_paint()


def hexaid(*arguments):
    sys.meta_path.insert(0, OnceQtIsLoaded)
    from hexaid.cli import main

    main(arguments)


def bare():
    from PySide6.QtWidgets import QApplication, QGraphicsView

    app, view = QApplication([]), QGraphicsView()
    view.resize(1366, 768)
    view.show()
    end_at_first_paint()
    app.exec()


def libraries():
    """The bare window, and the libraries with next to nothing asked of them."""
    os.environ |= {"OPENBLAS_NUM_THREADS": "1", "PYDANTIC_DISABLE_PLUGINS": "1"}
    import pydantic
    import shapely
    import yaml

    pydantic.create_model("Record", size=(int, ...))(**yaml.safe_load("size: 1"))
    shapely.Point(0, 0)
    bare()


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
