import pytest

from packager import environment, licences
from packager.user_path import edited

OURS = r"C:\Users\Café Club\hexaid"


@pytest.mark.parametrize("path", ["", r"%USERPROFILE%\bin", "a;;b;", "x" * 5000])
def test_the_path_gains_the_folder_once_and_is_then_put_back_as_it_was(path):
    added = edited(edited(path, OURS, True), OURS.upper() + "\\", True)
    assert added.lower().count(OURS.lower()) == 1
    assert edited(added, OURS, False) == path


def test_each_bundled_library_brings_its_licence(tmp_path):
    licences.write(tmp_path, ["shapely.geometry", "cv2", "PySide6.QtCore", "hexaid", "json"], [])
    names = {path.name.rpartition("-")[0].lower() for path in tmp_path.glob("*-*")}
    assert names == {"shapely", "opencv-python-headless", "pyside6_essentials"}
    assert any("GEOS" in path.name for path in tmp_path.glob("shapely-*/*"))
    assert any((tmp_path / "Python").iterdir())
    assert "opencv" in (tmp_path / "README.txt").read_text("utf-8")


def test_qt_is_not_bundled_without_the_text_of_its_licence(tmp_path):
    with pytest.raises(SystemExit, match="LGPL"):
        licences.write(tmp_path, ["yaml"], [])


@pytest.mark.parametrize("own", [{}, {"LD_LIBRARY_PATH": "/opt/lib"}])
def test_other_programs_get_the_users_own_libraries_and_not_the_bundles(own):
    variables = {"LD_LIBRARY_PATH": "/bundle:/opt/lib", "QT_PLUGIN_PATH": "/bundle", "HOME": "/h"}
    variables |= {f"{name}_ORIG": value for name, value in own.items()}
    environment.restore(variables)
    assert variables == {"HOME": "/h", "PYINSTALLER_RESET_ENVIRONMENT": "1", **own}
