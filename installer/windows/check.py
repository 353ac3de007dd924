"""The Windows installers, under Wine."""

import json
import re
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path

from installer.linux.check import linux_archive
from installer.product import FILE_TYPES, NAME, version
from installer.sandbox import Sandbox, built, eventually, expect, open_sandbox, passed
from installer.steps import BuildError, Word, cache, emptied, run
from installer.upgrade import check_upgrade, expect_same_files
from installer.windows.wine import Wine, fresh_prefix, windows_path

_PORT = "47000"
# Wine has these, but a new Windows does not.
_NOT_IN_WINDOWS = re.compile(r"concrt|msvc[pr]\d|vcomp|vcruntime|zlib|icu\w+\d")
# `count` runs until its input ends. Its first answer shows that it has started.
_SETUP_WHILE_RUNNING = """
rm -f /tmp/input; mkfifo /tmp/input; exec 3<>/tmp/input; echo {} >&3
wine "$1" count </tmp/input 3>&- | { read -r answer; wine "$2" /S 3>&-; echo $?; wineserver --kill; }
"""


def check_windows(dist: Path, earlier: Path | None) -> None:
    work = emptied(cache() / "work" / "check-windows")
    setup = Path(shutil.copy(built(dist, f"{NAME}-{version()}-windows-setup.exe", "windows"), work))
    shutil.unpack_archive(built(dist, f"{NAME}-{version()}-windows.zip", "windows"), work / "zip")
    run("tar", "-xf", linux_archive(dist), "-C", work)
    wine = fresh_prefix(work / "prefix")
    data = wine.prefix / "drive_c/users/root/AppData"
    app = data / "Local/Programs/Circline"
    with open_sandbox() as lab:

        def windows(*words: Word) -> list[Word]:
            return wine.command("wine", *words, DISPLAY=lab.display)

        lab.run(*windows(setup, "/S"))
        expect(list(data.rglob("Start Menu/Programs/Circline.lnk")), "setup.exe /S adds a Start menu entry")
        registry = _registry(wine, "user.reg")
        expect(all(rf"classes\\.{t.extension}]" in registry for t in FILE_TYPES), "it registers the file types")
        expect("circline" not in _registry(wine, "system.reg"), "it writes only the user's part of the registry")
        _check_libraries(app, wine)
        expect("(Windows GUI)" in run("objdump", "-p", app / "Circline.exe"), "the app asks for no console")
        expect(
            lab.run(*windows(app / "circline.com", "--version")).strip() == f"{NAME} {version()}", "the command prints"
        )
        # The console program goes first, because the other shows a crash in a dialog and waits there.
        for name, program in {"zip": work / "zip/circline/circline.com", "installed app": app / "Circline.exe"}.items():
            lab.run(*windows(program, "--self-test", "--local"))
            passed(f"the {name} passes --self-test")
        with lab.running(*windows(app / "Circline.exe", "--local", "--no-intro")):
            lab.expect_home_screen(dist / "screenshot-windows.png")
        _check_game(lab, work, windows(app / "circline.com"))

        drawing, outdated = data / "Local/Circline/drawings/mine.circline", app / "_internal/outdated.dll"
        drawing.parent.mkdir(parents=True, exist_ok=True)
        drawing.touch()
        outdated.touch()
        refusal = lab.run(*wine.command("sh", "-c", _SETUP_WHILE_RUNNING, "sh", app / "circline.com", setup))
        expect(refusal.strip() == "2" and outdated.exists(), "an upgrade changes nothing while the app runs")
        lab.run(*windows(setup, "/S"))
        expect(not outdated.exists() and (app / "Circline.exe").exists(), "an upgrade replaces the whole program")
        lab.run(*windows(app / "uninstall.exe", "/S"))
        left = app.exists() or list(data.rglob("Circline.lnk")) or "circline" in _registry(wine, "user.reg")
        expect(not left, "uninstalling leaves no file or registry key behind")
        expect(drawing.exists(), "upgrading and uninstalling keep the player's files")

        if earlier:
            earlier_setup = built(earlier, f"{NAME}-*-windows-setup.exe", "windows")
            lab.run(*windows(shutil.copy(earlier_setup, work / "earlier.exe"), "/S"))
            check_upgrade(
                lambda *words: lab.run(*windows(app / "circline.com", *words)),
                lambda: lab.run(*windows(setup, "/S")),
                windows_path(data / "Local/Circline/games/earlier.circline-game"),
            )
            expect_same_files(app, work / "zip/circline", "uninstall.exe")


def _registry(wine: Wine, file: str) -> str:
    return (wine.prefix / file).read_text(encoding="utf-8", errors="replace").lower()


def _check_libraries(app: Path, wine: Wine) -> None:
    """Wine would hide a library that the bundle lacks, by lending its own."""
    binaries = [file for file in app.rglob("*") if file.suffix.lower() in (".dll", ".pyd")]
    bundled = {file.name.lower() for file in binaries}
    system = {file.name.lower() for file in (wine.prefix / "drive_c/windows/system32").iterdir()}
    linked = {name.lower() for name in re.findall(r"DLL Name: (\S+)", run("objdump", "-p", *binaries))}
    outside = {name for name in linked - bundled if not name.startswith(("api-ms-win-", "ext-ms-win-"))}
    faults = [name for name in outside if name not in system or _NOT_IN_WINDOWS.match(name)]
    faults += [file.name for file in binaries if b"Wine builtin" in file.read_bytes()[:128]]
    if faults:
        raise BuildError(f"The bundle depends on Wine for {', '.join(faults)}.")
    passed("every library is in the bundle or part of Windows")


def _check_game(lab: Sandbox, work: Path, on_windows: list[Word]) -> None:
    def on_linux(name: str) -> list[Word]:
        return ["env", f"CIRCLINE_HOME={work / name}", work / "circline/circline"]

    quickly = ["--local", "--pace", "0"]
    hosting = ["host", "--headless", "--game", "pictomania", "--players", "3", "--port", _PORT, *quickly]
    joining = ["join", f"127.0.0.1:{_PORT}", "--bot", *quickly, "--name"]
    with ExitStack() as stack:
        laptops = [stack.enter_context(lab.running(*on_linux("host"), *hosting))]
        expect(eventually(lambda: lab.run("ss", "-Hltn", f"sport = {_PORT}")), "a Linux host opens a room")
        for name, program in {"Wanda": on_windows, "Lena": on_linux("lena"), "Luis": on_linux("luis")}.items():
            laptops.append(stack.enter_context(lab.running(*program, *joining, name)))
        try:
            results = [json.loads(laptop.communicate(timeout=600)[0]) for laptop in laptops]
        except (subprocess.TimeoutExpired, json.JSONDecodeError) as error:
            raise BuildError("A laptop did not print the results of the game.") from error
    whole = len(results[0]["rounds"]) == 5 and "Wanda" in results[0]["totals"]
    expect(whole and all(result == results[0] for result in results), "Windows plays five rounds there and all agree")
