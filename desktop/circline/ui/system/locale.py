"""Telling Qt the language: for dates, for its own dialogs, and for the fonts of Chinese and Japanese."""

import sys
from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFont

# The two languages write many of the same characters differently.
_HAN_FONTS = {
    "win32": {"ja": "Yu Gothic UI", "zh": "Microsoft YaHei UI"},
    "darwin": {"ja": "Hiragino Sans", "zh": "PingFang SC"},
    "linux": {"ja": "Noto Sans CJK JP", "zh": "Noto Sans CJK SC"},
}


def system_languages() -> list[str]:
    return QLocale.system().uiLanguages()


def use_locale(code: str, typeface: str) -> None:
    application, system = QCoreApplication.instance(), QLocale.system()
    assert application is not None
    # The system's own locale knows the region too, such as Brazil or Portugal.
    locale = system if system.language() == QLocale(code).language() else QLocale(code)
    QLocale.setDefault(locale)
    QFont.removeSubstitutions(typeface)
    if fallback := _HAN_FONTS.get(sys.platform, {}).get(code):
        QFont.insertSubstitution(typeface, fallback)
    translator = _translator()
    application.removeTranslator(translator)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if code != "en" and translator.load(QLocale(code), "qtbase", "_", folder):
        application.installTranslator(translator)


@cache
def _translator() -> QTranslator:
    return QTranslator(QCoreApplication.instance())
