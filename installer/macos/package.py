"""Building for macOS, for the architecture of the Python that runs this."""

import os
import platform
import sys
from pathlib import Path

from installer.environment import freeze, native_python, tools_python
from installer.macos.metadata import OLDEST_MACOS
from installer.product import NAME, ROOT, version
from installer.steps import BuildError, Word, emptied, run, say

TARGETS = {"arm64": "aarch64-apple-darwin", "x86_64": "x86_64-apple-darwin"}
# Without this, uv would choose the wheels that suit the builder's own, newer macOS.
FOR_OLDEST = {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
_NOTARY = {"--apple-id": "APPLE_ID", "--team-id": "APPLE_TEAM_ID", "--password": "APPLE_APP_PASSWORD"}


def build(out: Path) -> list[Path]:
    if sys.platform != "darwin":
        raise BuildError("The macOS installer can only be built on a Mac.")
    try:
        run("xcode-select", "--print-path")
    except BuildError as error:
        raise BuildError("This needs Apple's tools, which you can install with: xcode-select --install") from error
    credentials = notary_credentials()
    architecture = platform.machine()
    # PyInstaller signs the bundle: with MACOS_SIGNING_IDENTITY and the hardened runtime, or else ad hoc.
    frozen = freeze("macos", native_python([f"--python-platform={TARGETS[architecture]}"], FOR_OLDEST))
    app = frozen.dist / f"{NAME}.app"
    check_minimum(app, architecture)
    run("codesign", "--verify", "--deep", "--strict", app)
    image = out / f"{NAME}-{version()}-macos-{architecture}.dmg"
    if credentials:
        # The app gets a ticket of its own, because a guest with no internet cannot look one up.
        run("ditto", "-c", "-k", "--keepParent", app, frozen.work / "app.zip")
        _notarise(frozen.work / "app.zip", app, credentials)
    say("Packing")
    volume = emptied(frozen.work / "volume")
    run("ditto", app, volume / app.name)
    (volume / "Applications").symlink_to("/Applications")
    run("hdiutil", "create", "-ov", "-volname", NAME, "-fs", "HFS+", "-format", "ULMO", "-srcfolder", volume, image)
    if identity := os.environ.get("MACOS_SIGNING_IDENTITY"):
        run("codesign", "--sign", identity, "--timestamp", image)
    if credentials:
        _notarise(image, image, credentials)
    return [image]


def check_minimum(folder: Path, architecture: str) -> None:
    try:
        run(tools_python(), "-m", "installer.macos.minimum", architecture, folder, env={"PYTHONPATH": str(ROOT)})
    except BuildError as error:
        raise BuildError(f"The files above would not run on macOS {OLDEST_MACOS} on {architecture}.") from error


def notary_credentials() -> list[Word]:
    """notarytool's options, or none if the environment asks for no notarisation."""
    if not any(os.environ.get(name) for name in _NOTARY.values()):
        return []
    if missing := [name for name in [*_NOTARY.values(), "MACOS_SIGNING_IDENTITY"] if not os.environ.get(name)]:
        raise BuildError(f"Notarising also needs {', '.join(missing)}.")
    return [word for option, name in _NOTARY.items() for word in (option, os.environ[name])]


def _notarise(upload: Path, target: Path, credentials: list[Word]) -> None:
    say(run("xcrun", "notarytool", "submit", upload, "--wait", *credentials, timeout=3600))
    # A refusal leaves no ticket, so this also fails the build.
    run("xcrun", "stapler", "staple", target)
