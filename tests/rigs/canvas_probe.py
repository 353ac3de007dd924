"""A full-screen Sketchpad in a process of its own. It answers each line of input with what it holds and shows."""

import json
import sys

import msgspec
from PySide6.QtCore import QPointF, QRectF, QSocketNotifier
from PySide6.QtGui import QImage

from circline.geometry.board import Board
from circline.geometry.shapes import HEIGHT, WIDTH
from circline.storage.folders import home
from circline.ui.kit.application import start_application
from circline.ui.kit.button import Button
from circline.ui.kit.window import Window
from circline.ui.screens.sketchpad import Sketchpad


def main():
    application = start_application()
    window = Window(home())
    sketchpad = Sketchpad(window)
    window.setGeometry(window.screen().geometry())
    window.open(sketchpad)
    window.show()
    drawing_area, edits = sketchpad.drawing_area, []
    drawing_area.edited.connect(edits.append)

    def on_screen(widget, point):
        return (widget.mapToGlobal(QPointF(point)) * window.devicePixelRatioF()).toTuple()

    def answer():
        match json.loads(sys.stdin.readline() or '["quit"]'):
            case ["quit"]:
                notifier.setEnabled(False)
                return window.close_now()
            case ["reset"]:
                drawing_area.load(Board())
                edits.clear()
            case ["photograph", path]:
                window.screen().grabWindow(0).toImage().convertToFormat(QImage.Format.Format_RGB32).save(path)
            case ["press", caption]:
                next(button for button in sketchpad.findChildren(Button) if button.caption == caption).click()
            case ["repaint"]:
                drawing_area.canvas.repaint()
        buttons = drawing_area.findChildren(Button)
        state = {
            "shown": window.windowHandle().isExposed(),
            "scale": window.devicePixelRatioF(),
            "display": (window.screen().size() * window.devicePixelRatioF()).toTuple(),
            "own dialog": len([each for each in application.topLevelWindows() if each.isExposed()]) > 1,
            "paper": [
                on_screen(drawing_area.canvas, drawing_area.canvas.to_widget(c)) for c in ((0, 0), (WIDTH, HEIGHT))
            ],
            "buttons": {b.caption: on_screen(b, QRectF(b.rect()).center()) for b in buttons},
            "objects": drawing_area.board.shapes,
            "edits": len(edits),
            "tool": drawing_area.canvas.editor.tool,
            "cost": drawing_area.canvas.cost,
        }
        return print(msgspec.json.encode(state).decode(), flush=True)

    notifier = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Type.Read)
    notifier.activated.connect(answer)
    application.exec()


if __name__ == "__main__":
    main()
