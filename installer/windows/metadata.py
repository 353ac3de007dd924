"""What Windows is told about Circline."""

import re

from installer.product import AUTHORS, FILE_TYPES, NAME, copyright_line, version


def version_numbers() -> tuple[int, ...]:
    """Windows wants exactly four."""
    release = re.findall(r"^[\d.]*\d", version())[0]
    return (*map(int, release.split(".")), 0, 0, 0)[:4]


def version_details() -> dict[str, str]:
    return {
        "CompanyName": AUTHORS,
        # The firewall prompt and Task Manager show this as the program's name.
        "FileDescription": NAME,
        "FileVersion": version(),
        "LegalCopyright": copyright_line(),
        "ProductName": NAME,
        "ProductVersion": version(),
    }


def version_resource() -> str:
    """The details in PyInstaller's notation, marked as US English in Unicode."""
    strings = ", ".join(f"StringStruct({key!r}, {value!r})" for key, value in version_details().items())
    return f"""VSVersionInfo(
        ffi=FixedFileInfo(filevers={version_numbers()}, prodvers={version_numbers()}),
        kids=[
            StringFileInfo([StringTable("040904B0", [{strings}])]),
            VarFileInfo([VarStruct("Translation", [0x409, 1200])]),
        ],
    )"""


def nsis_header() -> str:
    """The facts that setup.nsi includes."""
    lines = [f'!define VERSION "{version()}"', f'!define AUTHORS "{AUTHORS}"']
    lines.append(f"VIProductVersion {'.'.join(map(str, version_numbers()))}")
    details = version_details() | {"FileDescription": f"{NAME} Setup"}
    lines += [f'VIAddVersionKey {key} "{value}"' for key, value in details.items()]
    lines.append("!macro ForEachFileType ACTION")
    lines += [f'!insertmacro ${{ACTION}} .{t.extension} {NAME}.{t.kind} "{t.description}"' for t in FILE_TYPES]
    return "\n".join([*lines, "!macroend", ""])
