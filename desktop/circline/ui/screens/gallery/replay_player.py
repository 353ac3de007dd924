"""A board that draws itself again, and can be paused and wound to any stroke."""

from PySide6.QtCore import QRectF, QVariantAnimation
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent

from circline.room.model.scoresheet import BoardHistory
from circline.ui.export.game_summary import DrawingSummary
from circline.ui.kit.box import Column, Row
from circline.ui.kit.button import Button, Look
from circline.ui.kit.zoom import Widget
from circline.ui.paint.replay import paint_replay
from circline.ui.paint.shapes import board_rect, paint_paper
from circline.ui.paint.text import tr
from circline.ui.screens.gallery.paging import Scrubber

_STEPS_PER_STROKE = 60


class ReplayPlayer(Column):
    def __init__(self) -> None:
        self.paper = _Paper()
        self.scrubber = Scrubber(tr("Replay position"))
        self.button = Button(tr("Replay"), self.toggle, icon="play", look=Look.PRIMARY, key="R").fixed(130)
        super().__init__((self.paper, 1), Row(self.button, (self.scrubber, 1)), gap=10)
        self._animation = QVariantAnimation(self)
        self._animation.valueChanged.connect(self._advance)
        self._animation.stateChanged.connect(self._label_button)
        self.scrubber.setSingleStep(_STEPS_PER_STROKE)
        self.scrubber.setPageStep(5 * _STEPS_PER_STROKE)
        self.scrubber.valueChanged.connect(self._wind)
        self.scrubber.actionTriggered.connect(self._animation.stop)
        self._seconds = 0.0

    @property
    def playing(self) -> bool:
        return self._animation.state() == QVariantAnimation.State.Running

    def load(self, drawing: DrawingSummary) -> None:
        """Shows the finished drawing."""
        self._animation.stop()
        self.paper.history, self._seconds = drawing.history, drawing.replay_seconds
        self.scrubber.setMaximum(_STEPS_PER_STROKE * max(drawing.strokes, 1))
        self.scrubber.setValue(self.scrubber.maximum())
        self._wind()

    def toggle(self) -> None:
        if self.playing:
            self._animation.stop()
            return
        end = self.scrubber.maximum()
        start = self.scrubber.value() % end
        self._animation.setDuration(round(1000 * self._seconds * (end - start) / end))
        self._animation.setStartValue(start)
        self._animation.setEndValue(end)
        self.scrubber.setValue(start)
        self._animation.start()

    def hideEvent(self, event: QHideEvent) -> None:
        if self.playing:
            self._animation.stop()
            self.scrubber.setValue(self.scrubber.maximum())

    def _advance(self, position: int) -> None:
        if self.playing:
            self.scrubber.setValue(position)

    def _wind(self) -> None:
        self.paper.progress = self.scrubber.value() / self.scrubber.maximum()
        self.paper.update()

    def _label_button(self) -> None:
        self.button.set_caption(tr("Pause") if self.playing else tr("Replay"), icon="pause" if self.playing else "play")


class _Paper(Widget):
    history: BoardHistory = ()
    progress = 1.0

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            rect = board_rect(QRectF(self.rect()))
            paint_paper(painter, rect)
            paint_replay(painter, rect, self.history, self.progress)
