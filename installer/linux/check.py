"""The Linux installers, on a Debian that has the package's dependencies and nothing more."""

from pathlib import Path

from installer.chroot import Chroot, copy_system, system_with
from installer.product import NAME, version
from installer.sandbox import Sandbox, built, eventually, expect, open_sandbox, passed
from installer.steps import Word, cache, emptied, require, run
from installer.upgrade import check_upgrade, expect_same_files

# Changing user would clear the signal that ends the app along with its chroot.
_AS_GUEST = ("setpriv", "--pdeathsig=keep", "--reuid=1000", "--regid=1000", "--clear-groups", "env", "HOME=/home/guest")
_SELF_TEST = ("--self-test", "--local")
_DATA_FOLDER = "home/guest/.local/share/Circline"


def check_linux(dist: Path, earlier: Path | None) -> None:
    require({"weston": "weston"})
    deb = built(dist, f"circline_{version()}_*.deb", "linux")
    depends = [entry.split()[0] for entry in run("dpkg-deb", "--field", deb, "Depends").split(",")]
    system = Chroot(emptied(cache() / "work" / "guest"))
    copy_system(system_with("desktop", depends), system.root)
    system.run("useradd", "--create-home", "--uid=1000", "guest")
    run("cp", deb, system.root / "tmp/package.deb")
    expect(not list(system.root.glob("usr/*/python*")), "the machine has no Python")
    with open_sandbox() as lab:
        _check_deb(lab, system, dist)
        run("tar", "-xf", linux_archive(dist), "-C", system.root / "tmp")
        lab.run(*_as_guest(system, f"DISPLAY={lab.display}", "/tmp/circline/circline", *_SELF_TEST))
        passed("the portable archive passes --self-test")
        if earlier:
            _check_upgrade(lab, system, built(earlier, "circline_*.deb", "linux"))


def linux_archive(dist: Path) -> Path:
    return built(dist, f"{NAME}-{version()}-linux-*.tar.gz", "linux")


def _check_deb(lab: Sandbox, system: Chroot, dist: Path) -> None:
    _install(lab, system, "package.deb")
    printed = lab.run(*_as_guest(system, "circline", "--version"))
    expect(printed.strip() == f"{NAME} {version()}", "the .deb installs offline and puts circline on the path")
    refusal = lab.run(*_as_guest(system, "sh", "-c", "circline --local 2>&1; echo $?")).splitlines()
    expect("no display" in refusal[0] and refusal[1:] == ["1"], "without a display it says so in one line")

    on_x = (f"DISPLAY={lab.display}", "QT_QPA_PLATFORM=xcb")
    for name, settings in {"on X11": on_x, "offscreen": ["QT_QPA_PLATFORM=offscreen"]}.items():
        lab.run(*_as_guest(system, *settings, "circline", *_SELF_TEST))
        passed(f"--self-test passes {name}")
    _check_wayland(lab, system)
    with lab.running(*_as_guest(system, *on_x, "circline", "--local", "--no-intro")):
        lab.expect_home_screen(dist / "screenshot-linux.png")

    drawing = system.root / _DATA_FOLDER / "drawings/mine.circline"
    lab.run(*_as_guest(system, "mkdir", "--parents", f"/{_DATA_FOLDER}/drawings"))
    drawing.touch()
    _install(lab, system, "package.deb")
    lab.run(*system.command("dpkg", "--purge", "circline"))
    left = run(
        "find",
        *(system.root / top for top in ("etc", "opt", "usr", "var") if (system.root / top).exists()),
        "-iname",
        "*circline*",
    )
    expect(not left, "removing it leaves nothing behind")
    expect(drawing.exists(), "reinstalling and removing keep the player's files")


def _check_wayland(lab: Sandbox, system: Chroot) -> None:
    runtime = system.root / "tmp"
    weston = ["weston", "--backend=x11-backend.so", "--use-pixman", "--shell=kiosk-shell.so", "--socket=wayland-1"]
    size = ["--width=1366", "--height=768", f"--log={runtime / 'weston.log'}"]
    with lab.running("env", f"DISPLAY={lab.display}", f"XDG_RUNTIME_DIR={runtime}", *weston, *size):
        expect(eventually((runtime / "wayland-1").exists, 60), "a Wayland compositor starts")
        (runtime / "wayland-1").chmod(0o777)
        settings = ["WAYLAND_DISPLAY=/tmp/wayland-1", "XDG_RUNTIME_DIR=/home/guest", "QT_QPA_PLATFORM=wayland"]
        lab.run(*_as_guest(system, *settings, "circline", *_SELF_TEST))
    passed("--self-test passes on Wayland")


def _check_upgrade(lab: Sandbox, system: Chroot, earlier_deb: Path) -> None:
    run("cp", earlier_deb, system.root / "tmp/earlier.deb")
    _install(lab, system, "earlier.deb")
    check_upgrade(
        lambda *words: lab.run(*_as_guest(system, "circline", *words)),
        lambda: _install(lab, system, "package.deb"),
        f"/{_DATA_FOLDER}/games/earlier.circline-game",
    )
    expect_same_files(system.root / "opt/circline", system.root / "tmp/circline")


def _install(lab: Sandbox, system: Chroot, deb: str) -> None:
    lab.run(*system.command("dpkg", "--install", f"/tmp/{deb}"))


def _as_guest(system: Chroot, *words: Word) -> list[Word]:
    return system.command(*_AS_GUEST, *words)
