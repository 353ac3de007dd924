from installer.trimming import needed_binaries, needed_data


def kept(system, links):
    """What ships of these files, each given with the libraries that it links to."""
    binaries = [(name, name, "EXTENSION" if name.endswith((".pyd", ".abi3.so")) else "BINARY") for name in links]
    return [place for place, _, _ in needed_binaries(binaries, system, links.get)]


def test_an_unused_plugin_takes_its_libraries_with_it_and_the_desktops_own_stay_out():
    assert kept(
        "linux",
        {
            "PySide6/QtGui.abi3.so": ["libQt6Gui.so.6"],
            "PySide6/Qt/lib/libQt6Gui.so.6": ["libdbus-1.so.3", "libxkbcommon.so.0"],
            "PySide6/Qt/plugins/platforms/libqoffscreen.so": ["libQt6Gui.so.6"],
            "PySide6/Qt/plugins/platformthemes/libqgtk3.so": ["libgtk-3.so.0", "libQt6Gui.so.6"],
            "libgtk-3.so.0": [],
            "libdbus-1.so.3": ["libsystemd.so.0"],
            "libsystemd.so.0": [],
            "libxkbcommon.so.0": [],
        },
    ) == [
        "PySide6/QtGui.abi3.so",
        "PySide6/Qt/lib/libQt6Gui.so.6",
        "PySide6/Qt/plugins/platforms/libqoffscreen.so",
        "libxkbcommon.so.0",
    ]


def test_windows_ignores_case_and_ships_none_of_wines_stand_ins():
    links = {"PySide6\\QtCore.pyd": ["MSVCP140.dll", "icuuc.dll"], "msvcp140.dll": [], "python3.dll": []}
    assert kept("win32", links | {"icuuc.dll": [], "PySide6\\opengl32sw.dll": []}) == list(links)


def test_translations_and_links_to_dropped_libraries_go():
    card = ("circline_resources/translations/x.txt", "source", "DATA")
    datas = [card, ("PySide6\\translations\\qt_de.qm", "source", "DATA"), ("libA.so", "lib/libA.so", "SYMLINK")]
    assert needed_data(datas, dropped=[("lib/libA.so", "source", "BINARY")]) == [card]
