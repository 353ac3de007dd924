"""Shows a `Conversation`: growing downwards with its latest step large, or whole above its two ends."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSizeF, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from circline.present.parts.chain import Bubble, Conversation
from circline.present.parts.controls import BoardRef
from circline.room.model.scoresheet import BoardHistory
from circline.ui.kit.box import discard
from circline.ui.kit.button import Tappable
from circline.ui.kit.zoom import Widget
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_badge, paint_icon
from circline.ui.paint.replay import paint_replay, strokes_in
from circline.ui.paint.shapes import board_rect, outline_rounded, paint_paper
from circline.ui.paint.text import CENTRE, RIGHT, draw_text, text_size

_PAD, _HEAD, _GAP, _ARROW = 6, 28, 12, 64
_SLIDE_MS = 350
_STROKE_MS, _LONGEST_REPLAY_MS = 200, 3000


class BubbleWidget(Tappable):
    def __init__(self, bubble: Bubble, on_tap: Callable[[], object], *, is_end: bool = False) -> None:
        super().__init__(on_tap)
        self.history: BoardHistory = ()
        self._is_end = is_end
        self._replay = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._replay.valueChanged.connect(self._next_frame)
        self.show_bubble(bubble)

    def show_bubble(self, bubble: Bubble) -> None:
        self.bubble = bubble
        self.setAccessibleName(bubble.label)
        self.setAccessibleDescription(bubble.remark)
        self.update()

    def replay(self) -> None:
        self._replay.setDuration(min(_SLIDE_MS + _STROKE_MS * strokes_in(*self.history), _LONGEST_REPLAY_MS))
        self._replay.start()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        bubble, pad = self.bubble, self.px(_PAD)
        self.paint_surface(painter, rect, theme.PAPER if self._is_end else theme.RAISED)
        self._paint_head(painter, QRectF(1.5 * pad, pad / 2, rect.width() - 3 * pad, self.px(_HEAD)))
        body = rect.adjusted(pad, self.px(_HEAD) + pad / 2, -pad, -pad)
        if bubble.board is None:
            size = min(self.px(40), max(body.height() * 0.42, self.px(20)))
            draw_text(
                painter,
                body.adjusted(pad, 0, -pad, 0),
                bubble.text,
                size,
                self._ink(),
                bold=True,
                align=CENTRE,
                elide=True,
            )
        else:
            is_running = self._replay.state() is QVariantAnimation.State.Running
            paint_paper(painter, board_rect(body))
            paint_replay(painter, board_rect(body), self.history, self._replay.currentValue() if is_running else 1)
        if bubble.lit:
            outline_rounded(painter, rect, theme.ACCENT, self.px(10), self.px(4))

    def _paint_head(self, painter: QPainter, line: QRectF) -> None:
        bubble, size, side = self.bubble, self.px(15), self.px(22)
        if bubble.remark:
            width = min(text_size(bubble.remark, size, bold=True)[0] + self.px(4), line.width() * 0.6)
            room = QRectF(line.right() - width, line.top(), width, line.height())
            draw_text(
                painter,
                room,
                bubble.remark,
                size,
                theme.GOOD if bubble.is_good else self._ink(),
                bold=True,
                align=RIGHT,
            )
            line.setRight(room.left() - self.px(4))
        paint_badge(painter, QRectF(line.left(), line.center().y() - side / 2, side, side), bubble.player)
        name = line.adjusted(side + self.px(6), 0, 0, 0)
        draw_text(painter, name, bubble.player.name, size, self._ink(theme.MUTED), elide=True)

    def _ink(self, usual: QColor = theme.TEXT) -> QColor:
        return theme.INK if self._is_end else usual

    def _next_frame(self) -> None:
        self.update()


class ConversationView(Widget):
    def __init__(self, history_of: Callable[[BoardRef], BoardHistory], on_tap: Callable[[Bubble], object]) -> None:
        super().__init__()
        self._history_of, self._on_tap = history_of, on_tap
        self._conversation = Conversation(())
        self.bubbles: list[BubbleWidget] = []
        self.ends: list[BubbleWidget] = []
        self._starts: dict[BubbleWidget, QRectF] = {}
        self._slide = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_SLIDE_MS)
        self._slide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._slide.valueChanged.connect(self._place)
        self._slide.finished.connect(self._place)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_conversation(self, conversation: Conversation, *, moving: bool = False, tappable: bool = False) -> None:
        """A bubble without an action can be tapped only if all are `tappable`."""
        before, self._conversation = self._conversation, conversation
        starts = {widget: QRectF(widget.geometry()) for widget in (*self.bubbles, *self.ends)}
        self._fill(self.bubbles, conversation.bubbles, is_end=False)
        self._fill(self.ends, conversation.ends, is_end=True)
        for widget in self.bubbles:
            widget.set_tappable(bool(widget.bubble.action or (tappable and widget.bubble.board)))
        if moving and (len(before.bubbles), before.has_ended) != (len(self.bubbles), conversation.has_ended):
            self._starts = starts
            self._slide.stop()
            self._slide.start()
            if not conversation.has_ended and self.bubbles[-1].bubble.board:
                self.bubbles[-1].replay()
        self._place()

    def rezoom(self) -> None:
        self._place()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.EDGE, self.px(3)))
            for one, other in pairwise(
                QRectF(widget.geometry()).center() for widget in self.bubbles if widget.isVisible()
            ):
                painter.drawLine(one, other)
            for first, last in pairwise(QRectF(widget.geometry()) for widget in self.ends):
                paint_icon(
                    painter, QRectF(first.topRight(), last.bottomLeft()).adjusted(8, 0, -8, 0), "next", theme.ACCENT
                )

    def _fill(self, widgets: list[BubbleWidget], bubbles: Sequence[Bubble], *, is_end: bool) -> None:
        while len(widgets) > len(bubbles):
            discard(widgets.pop())
        for n, bubble in enumerate(bubbles):
            if n == len(widgets):
                widgets.append(widget := BubbleWidget(bubble, partial(self._tapped, n), is_end=is_end))
                widget.set_tappable(False)
                widget.setParent(self)
                widget.show()
            widgets[n].show_bubble(bubble)
            widgets[n].history = self._history_of(bubble.board) if bubble.board else ()

    def _tapped(self, n: int) -> None:
        self._on_tap(self._conversation.bubbles[n])

    def _place(self) -> None:
        share = self._slide.currentValue() if self._slide.state() is QVariantAnimation.State.Running else 1
        places = self._whole() if self._conversation.has_ended else self._growing()
        for widget, end in zip((*self.bubbles, *self.ends), places, strict=True):
            start = self._starts.get(widget) or end.translated(0, self.height() / 4)
            corner, size = (
                start.topLeft() * (1 - share) + end.topLeft() * share,
                start.size() * (1 - share) + end.size() * share,
            )
            widget.setGeometry(QRectF(corner, size).toRect())
            widget.setVisible(end.top() >= 0 or share < 1)
        self.update()

    def _growing(self) -> list[QRectF]:
        """Texts are on the left and drawings on the right. The oldest leave at the top."""
        height, middle, gap = self.height(), self.width() / 2, self.px(_GAP)
        places: list[QRectF] = []
        for n, widget in enumerate(self.bubbles):
            from_last = len(self.bubbles) - 1 - n
            top = max(
                [
                    0,
                    *(each.bottom() - self.px(44) for each in places[-1:]),
                    *(each.bottom() + gap for each in places[-2:-1]),
                ]
            )
            if widget.bubble.board:
                size = self._drawing_size(
                    middle - 2 * gap, height * (0.3 if from_last > 1 else 0.66 if from_last else 0.82)
                )
                places.append(QRectF(QPointF(middle + 2 * gap, top), size))
            else:
                width = min(middle - 2 * gap, self.px(540))
                places.append(QRectF(middle - 2 * gap - width, top, width, height * (0.19 if from_last else 0.26)))
        rise = next((place.top() for place in places if places[-1].bottom() - place.top() <= height), 0)
        return [place.translated(0, -rise) for place in places]

    def _whole(self) -> list[QRectF]:
        """The steps zigzag between a row of texts and a row of drawings."""
        width, height, gap = self.width(), self.height(), self.px(_GAP)
        cell = min(2 * (width + gap) / (len(self.bubbles) + 1), self.px(520))
        left = (width + gap - cell * (len(self.bubbles) + 1) / 2) / 2
        texts, ends = height * 0.21, height * 0.27 if self.ends else 0
        drawing = self._drawing_size(cell - gap, height - texts - ends - 2 * gap)
        places = [
            QRectF(QPointF(left + n * cell / 2 + (cell - gap - drawing.width()) / 2, texts + gap), drawing)
            if widget.bubble.board
            else QRectF(left + n * cell / 2, 0, cell - gap, texts)
            for n, widget in enumerate(self.bubbles)
        ]
        half = (width - self.px(_ARROW)) / 2
        return [*places, *(QRectF(n * (width - half), height - ends, half, ends) for n in range(len(self.ends)))]

    def _drawing_size(self, width: float, height: float) -> QSizeF:
        sides, ends = 2 * self.px(_PAD), self.px(_HEAD) + 1.5 * self.px(_PAD)
        paper = max(math.floor(min(width - sides, (height - ends) * 4 / 3)), 1)
        return QSizeF(paper + sides, paper * 3 / 4 + ends)
