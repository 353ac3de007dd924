import os
import plistlib
import re
import shutil
import subprocess
import sys
import tomllib
from xml.etree import ElementTree

import pytest
from PIL import Image

import circline
from circline.net.share import installers_in
from installer import product
from installer.build import check_size
from installer.environment import Frozen
from installer.icons import write_icons
from installer.linux import metadata as linux
from installer.macos.metadata import info_plist
from installer.macos.package import notary_credentials
from installer.steps import BuildError, require
from installer.windows.package import make_setup

EXTENSIONS = ["circline", "circline-game"]


def test_the_mac_bundle_declares_its_version_minimum_and_use_of_the_network():
    plist = plistlib.loads(plistlib.dumps(info_plist()))
    assert plist["CFBundleShortVersionString"] == plist["CFBundleVersion"] == circline.__version__
    assert re.fullmatch(r"[\w-]+(\.[\w-]+){2,}", plist["CFBundleIdentifier"])
    assert plist["LSMinimumSystemVersion"] == "13.0"
    assert "network" in plist["NSLocalNetworkUsageDescription"]
    assert plist["NSHighResolutionCapable"] is True


def test_the_mac_bundle_opens_the_file_types_that_it_exports():
    plist = info_plist()
    exported = {
        declared["UTTypeIdentifier"]: declared["UTTypeTagSpecification"]["public.filename-extension"][0]
        for declared in plist["UTExportedTypeDeclarations"]
    }
    assert [exported[opened["LSItemContentTypes"][0]] for opened in plist["CFBundleDocumentTypes"]] == EXTENSIONS


def test_every_dependency_is_pinned_and_macos_gets_the_qt_that_runs_on_13():
    pins = product.CONSTRAINTS.read_text(encoding="utf-8")
    project = tomllib.loads((product.ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    names = {re.match(r"[\w-]+", requirement)[0].lower() for requirement in project["dependencies"]}
    assert names <= set(re.findall(r"(?m)^([\w-]+)==", pins)), "run: python installer/build.py pin"
    assert re.search(r"pyside6-essentials==6\.9\.\d+ ; python_full_version < '3.14' and sys_platform == 'darwin'", pins)


def test_the_menu_entry_opens_the_mime_types_that_the_package_defines():
    defined = {node.get("type"): node.find("{*}glob").get("pattern") for node in ElementTree.XML(linux.mime_info())}
    opened = re.search(r"MimeType=(.*);", linux.desktop_entry())[1].split(";")
    assert [defined[mime_type] for mime_type in opened] == [f"*.{extension}" for extension in EXTENSIONS]


@pytest.mark.skipif(not shutil.which("desktop-file-validate"), reason="needs desktop-file-utils")
def test_the_menu_entry_is_valid(tmp_path):
    entry = tmp_path / "circline.desktop"
    entry.write_text(linux.desktop_entry(), encoding="utf-8")
    assert subprocess.check_output(["desktop-file-validate", entry]) == b""


def test_the_icons_hold_the_logo_at_small_and_large_sizes(qapp, tmp_path):
    write_icons(tmp_path)
    with Image.open(tmp_path / "circline.ico") as windows, Image.open(tmp_path / "circline.icns") as mac:
        assert {(16, 16), (48, 48), (256, 256)} <= windows.info["sizes"]
        assert mac.size == (1024, 1024)
        assert mac.convert("RGBA").getbbox() == (100, 100, 924, 924)


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("makensis"), reason="needs NSIS on Linux")
def test_the_setup_program_compiles_with_its_version_and_needs_no_administrator(qapp, tmp_path):
    frozen = Frozen(tmp_path)
    write_icons(frozen.icons)
    frozen.app.mkdir(parents=True)
    (frozen.app / "Circline.exe").touch()
    setup = make_setup(frozen, tmp_path / "Circline-setup.exe")
    assert b'level="asInvoker"' in setup.read_bytes()
    assert circline.__version__.encode("utf-16-le") in setup.read_bytes()
    assert installers_in(tmp_path)["Windows"] == [setup]


@pytest.mark.parametrize(("name", "limit"), [("circline.deb", 65_000_000), ("setup.exe", 60_000_000)])
def test_an_installer_over_its_size_limit_fails_the_build(tmp_path, name, limit):
    file = tmp_path / name
    file.touch()
    os.truncate(file, limit)
    check_size(file)
    os.truncate(file, limit + 1)
    with pytest.raises(BuildError, match="over its limit"):
        check_size(file)


def test_missing_tools_are_named_with_one_command(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match=r"makensis, strip, objdump.*: sudo apt-get install nsis binutils$"):
        require({"makensis": "nsis", "strip": "binutils", "objdump": "binutils"})


def test_half_of_the_notary_credentials_is_an_error_and_none_is_not(monkeypatch):
    for name in ("APPLE_ID", "APPLE_TEAM_ID", "APPLE_APP_PASSWORD", "MACOS_SIGNING_IDENTITY"):
        monkeypatch.setenv(name, "")
    assert notary_credentials() == []
    monkeypatch.setenv("APPLE_TEAM_ID", "TEAM")
    with pytest.raises(BuildError, match="needs APPLE_ID, APPLE_APP_PASSWORD, MACOS_SIGNING_IDENTITY"):
        notary_credentials()
