"""PyInstaller's recipe: one folder, with a program for the terminal and one for the window."""

import re
import sys
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH).parent))

from packager import BUILD, HERE, ROOT, licences

UNUSED_MODULES = ["tkinter", "unittest", "setuptools", "pytest", "hypothesis", "mypy", "readline"]
UNUSED_MODULES += [f"PySide6.{name}" for name in ("QtNetwork", "QtQml", "QtQuick", "QtOpenGL")]
UNUSED_FILES = re.compile(
    r"(?i)Qt6(Network|Qml|Quick|Pdf|VirtualKeyboard|EglFS)|opengl32sw|opencv_videoio_ffmpeg"
    r"|PySide6.*\b(translations|tls|networkinformation|egldeviceintegrations|generic)\b"
    r"|q(direct2d|eglfs|linuxfb|minimal|minimalegl|vkkhrdisplay|vnc|gtk3|pdf)\.|virtualkeyboard"
    # Only the plugins that are left out above need these.
    r"|^lib(atk|cairo|pango|gdk|gtk|pixman|thai|datrie|gbm)\w*[-.]"
)


def dotted(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


# The commands and the parts are imported by name, so the analysis would miss them.
own_modules = [dotted(path) for path in (ROOT / "hexaid").rglob("*.py") if path.stem != "__main__"]
data = [(ROOT / name, f"hexaid/{name}") for name in ("resources", "scenarios", "docs")]
data += [(ROOT / name, "hexaid") for name in ("README.md", "CHANGELOG.md")]

found = Analysis(
    [str(HERE / "entry.py")],
    pathex=[str(ROOT)],
    datas=[(str(source), target) for source, target in data],
    hiddenimports=own_modules,
    excludes=UNUSED_MODULES,
)
files = [entry for entry in (*found.binaries, *found.datas) if not UNUSED_FILES.search(entry[0])]
code = PYZ(found.pure)
consoles = {"hexaid": True, "hexaid-window": False} if sys.platform == "win32" else {"hexaid": True}
icon = str(BUILD / "hexaid.ico") if sys.platform == "win32" else None
programs = [
    EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in consoles.items()
]
COLLECT(*programs, files, name="hexaid")
licences.write(
    BUILD / "hexaid" / "licences",
    # Some libraries, such as OpenCV, come only as loose files.
    [name for name, _, _ in found.pure] + [Path(target).parts[0] for target, _, _ in files],
    [source for _, source, kind in files if kind == "BINARY"],
)
