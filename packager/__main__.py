"""Freezes hexaid, and wraps it as an installer on Windows or as an archive elsewhere."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from hexaid import __version__
from packager import BUILD, DIST, HERE, ROOT


def main() -> int | str:
    shutil.rmtree(BUILD, ignore_errors=True)
    BUILD.mkdir(parents=True)
    DIST.mkdir(exist_ok=True)
    write_icon(BUILD / "hexaid.ico")
    places = "--distpath", BUILD, "--workpath", BUILD / "work"
    pyinstaller = sys.executable, "-m", "PyInstaller", "--log-level", "WARN"
    subprocess.run([*pyinstaller, *places, HERE / "hexaid.spec"], check=True)
    return make_installer() if sys.platform == "win32" else make_archive()


def write_icon(path: Path) -> None:
    reader, picture = QImageReader(str(ROOT / "resources" / "icon.svg")), path.with_suffix(".png")
    reader.setScaledSize(QSize(256, 256))
    reader.read().save(str(picture))
    with Image.open(picture) as image:
        image.save(path)


def make_installer() -> int | str:
    script = BUILD / "hexaid.nsi"
    text = (HERE / "installer.nsi").read_text("utf-8")
    script.write_text(f'!define VERSION "{__version__}"\n{text}', "utf-8")
    makensis = shutil.which("makensis") or shutil.which(r"C:\Program Files (x86)\NSIS\makensis.exe")
    if not makensis:
        return f"NSIS is not installed. Install it, or give {script} to makensis on any system."
    subprocess.run([makensis, "-V2", script], check=True)
    print(f"Wrote {DIST / f'hexaid-{__version__}-setup.exe'}.")
    return 0


def make_archive() -> int:
    name = f"hexaid-{__version__}-{platform.system()}-{platform.machine()}".lower()
    print(f"Wrote {shutil.make_archive(str(DIST / name), 'gztar', BUILD, 'hexaid')}.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
