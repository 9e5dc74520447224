"""The licences of all that is bundled, taken from the libraries' own files."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

_LICENCE = re.compile(r"(?i)licen[cs]e|copying|notice")
_LGPL_3 = re.compile(r"GNU LESSER GENERAL PUBLIC LICENSE\s+Version 3")
_README = """\
hexaid comes with Python and with the libraries that have a folder here, each under its own licence.

Qt, PySide6 and shiboken6 are used unchanged under the GNU Lesser General Public License, version 3.
Its text is within {lgpl}. Their source is at https://code.qt.io.
They, and the other libraries under that licence, are separate files in the folder _internal, which
you may replace with your own builds.
"""


def write(folder: Path, modules: Iterable[str], binaries: Iterable[str]) -> None:
    """`modules` are the names of those that are bundled, and `binaries` the paths of the rest."""
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    for library in map(metadata.distribution, sorted(names - {"hexaid"})):
        _copy(_of_library(library), folder / f"{library.name}-{library.version}")
    homes = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    _copy((path for home in homes for path in home.glob("LICENSE*.txt")), folder / "Python")
    for package in _system_packages(binaries):
        _copy([Path("/usr/share/doc", package, "copyright")], folder / package)
    texts = (path for path in sorted(folder.rglob("*")) if path.is_file())
    lgpl = next((path for path in texts if _LGPL_3.search(path.read_text("latin-1"))), None)
    if not lgpl:
        raise SystemExit("No bundled library has the text of the LGPL, which Qt must come with.")
    (folder / "README.txt").write_text(_README.format(lgpl=lgpl.relative_to(folder)), "utf-8")


def _of_library(library: metadata.Distribution) -> Iterator[Path]:
    """Its metadata names its licence, even if it comes with no text of it."""
    for file in library.files or ():
        is_code = file.suffix in (".py", ".pyc", ".pyi")
        if file.name == "METADATA" or (_LICENCE.search(str(file)) and not is_code):
            yield Path(str(file.locate()))


def _system_packages(binaries: Iterable[str]) -> set[str]:
    """The Debian packages whose shared libraries were swept in."""
    if not shutil.which("dpkg-query"):
        return set()
    patterns = [
        f"*/{Path(path).name}" for path in binaries if path.startswith(("/lib", "/usr/lib"))
    ]
    found = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True)
    return {line.partition(":")[0] for line in found.stdout.splitlines()}


def _copy(paths: Iterable[Path], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for number, path in enumerate(path for path in paths if path.is_file()):
        is_taken = (folder / path.name).exists()
        shutil.copyfile(path, folder / (f"{number}-{path.name}" if is_taken else path.name))
    if not any(folder.iterdir()):
        raise SystemExit(f"No licence was found for {folder.name}.")
