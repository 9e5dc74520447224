"""The environment that a Linux bundle passes on to the programs that it starts."""

from collections.abc import MutableMapping


def restore(variables: MutableMapping[str, str]) -> None:
    """Take back what PyInstaller set, or a file manager or a browser would load our libraries.

    This process has read them already. A worker, or another hexaid, is told to set them again.
    """
    for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        variables.pop(name, None)
    if original := variables.pop("LD_LIBRARY_PATH_ORIG", None):
        variables["LD_LIBRARY_PATH"] = original
    variables["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
