"""Pikto up to the last stroke: turning away, the card and its die, and drawing in private."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from circline.games.moves import Done, Ready, Swap
from circline.games.pikto.values import CARD_WORDS, DrawerView, OutsideView
from circline.ui.canvas.count_label import LargeCount
from circline.ui.kit.box import SPRING, Column, Row
from circline.ui.kit.button import Button, Look
from circline.ui.kit.label import Label
from circline.ui.paint import theme
from circline.ui.paint.shapes import fill_rounded, ink_pen
from circline.ui.paint.text import CENTRE, RIGHT, draw_text, tr
from circline.ui.room.controls import DoneButton, ReadyList, SecretWord
from circline.ui.room.drawing_page import DrawingPage
from circline.ui.room.handle import RoomHandle
from circline.ui.room.notice import Notice
from circline.ui.room.page import PlayPage
from circline.ui.room.painters import square
from circline.ui.room.poster import Poster


class TurningAwayPage(PlayPage[OutsideView]):
    def __init__(self, room: RoomHandle) -> None:
        super().__init__(room)
        self.ready = Button(
            tr("I’ve turned away"), lambda: self.send(Ready()), look=Look.PRIMARY, key="Return", size=22
        )
        if room.me == self.view.guesser and room.practice:
            self.ready.set_caption(tr("I’m ready"))
            text = tr("The computers will draw the word. Among friends, you would turn away from their screens now.")
            self.add(Notice("eye-shut", tr("You’re the guesser"), text, self.ready))
        elif room.me == self.view.guesser:
            text = tr("The word is about to appear on the other screens. Turn so that you can see only this one.")
            self.add(Notice("eye-shut", tr("You’re the guesser. Turn away!"), text, self.ready))
        else:
            title = tr("{name} is the guesser", name=room.name(self.view.guesser))
            self.add(Notice("eye-shut", title, tr("The word appears once they have turned away from your screens.")))

    def prompt(self) -> str:
        return self.room.waiting_for(self.stage.awaited) or tr("The drawers get their word when you tap the button.")

    def onward(self) -> str:
        return "" if self.room.me == self.view.guesser else tr("They have")


class CardPage(PlayPage[DrawerView]):
    def __init__(self, room: RoomHandle) -> None:
        super().__init__(room)
        self._card, self._rolled = [word.text for word in self.view.card], 0
        self._poster = Poster(1264, 440, self._paint)
        self._roll = ReadyList(room, len(self.view.drawers), 4)
        self.secret = SecretWord()
        self.keep_hidden(self.secret)
        self.swap = Button(tr("I don’t know this word"), lambda: self.send(Swap()), icon="redo", size=14)
        self.ready = Button(tr("I’m ready"), lambda: self.send(Ready()), look=Look.PRIMARY, key="Return", size=22)
        aside = Column(self.secret, self.swap, gap=6).fixed(270)
        self.add((self._poster, 1), Row((self._roll, 1), aside, self.ready.fixed(200, 94), gap=10).fixed(height=104))
        self.secret.toggled.connect(lambda: self._poster.update())

    def refresh(self) -> None:
        view, waiting = self.view, self.room.me in self.stage.awaited
        if view.roll != self._rolled:
            self._rolled = view.roll
            self._poster.animate(0.9, self.room.show_speed)
        self.secret.set_word(view.word.text)
        self._roll.show_ticks({seat: seat not in self.stage.awaited for seat in view.drawers})
        self.swap.setEnabled(not view.swapped)
        self.ready.setEnabled(waiting and not self.is_pending(Ready))

    def prompt(self) -> str:
        if self.room.me not in self.stage.awaited:
            return self.room.waiting_for(self.stage.awaited)
        text = "The word has been swapped. Keep it from {name}!" if self.view.swapped else "Keep the word from {name}!"
        return tr(text, name=self.room.name(self.view.guesser))

    def onward(self) -> str:
        return tr("Start now")

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        if self.secret.is_hidden:
            fill_rounded(painter, rect, theme.PANEL, 14)
            draw_text(painter, rect, tr("The card is hidden."), 24, theme.MUTED, align=CENTRE)
            return
        tumbling = 1 - self._poster.progress(0, 0.8)
        face = (self._rolled - 1 + 5 * round(9 * tumbling)) % CARD_WORDS + 1
        paint_die(painter, square(QPointF(190, rect.center().y()), 280), face, 300 * tumbling)
        fill_rounded(painter, QRectF(400, 0, rect.width() - 400, rect.height()), theme.PANEL, 14)
        for n, word in enumerate(self._card):
            cell, lit = QRectF(412 + n // 6 * 424, 10 + n % 6 * 70, 416, 68), n + 1 == face
            if lit:
                fill_rounded(painter, cell, theme.ACCENT, 12)
            number, colour = QRectF(cell.left(), cell.top(), 46, cell.height()), theme.INK if lit else theme.MUTED
            draw_text(painter, number, str(n + 1), 20, colour, align=RIGHT)
            draw_text(painter, cell.adjusted(64, 2, -10, -2), word, 30 if lit else 22, colour, bold=lit)


def paint_die(painter: QPainter, rect: QRectF, face: int, degrees: float = 0) -> None:
    """Twelve-sided: a pentagon inside a decagon."""

    def corners(count: int, share: float) -> list[QPointF]:
        angles = (math.radians(degrees - 90) + n * math.tau / count for n in range(count))
        return [rect.center() + QPointF(math.cos(a), math.sin(a)) * (rect.height() / 2 * share) for a in angles]

    outer, inner = corners(10, 1), corners(5, 0.62)
    painter.setPen(ink_pen(theme.INK, rect.height() / 70))
    for points, colour in ((outer, theme.MUTED), (inner, theme.PAPER)):
        painter.setBrush(colour)
        painter.drawPolygon(QPolygonF(points))
    for start, end in zip(inner, outer[::2], strict=True):
        painter.drawLine(start, end)
    draw_text(painter, rect, str(face), rect.height() * 0.3, theme.INK, bold=True, align=CENTRE)


class SketchingPage(DrawingPage[DrawerView]):
    def __init__(self, room: RoomHandle) -> None:
        super().__init__(room)
        self.secret = SecretWord(size=26)
        self.keep_hidden(self.secret)
        self.done = DoneButton(self._finish, lambda: "" if self.drawing_area.board.count else tr("your board is empty"))
        self._roll = ReadyList(room, len(self.view.drawers), 2)
        hint = Label(tr("The drawing of the fewest objects is shown first."), 15, theme.MUTED, wrap=True)
        panel = Column(
            self.secret, LargeCount(self.drawing_area), hint, self._roll, SPRING, self.done, pad=12, fill=theme.PANEL
        )
        self.add(Row((self.drawing_area, 1), panel.fixed(400)))
        self.drawing_area.edited.connect(lambda: self.done.guard.restart())

    def may_draw(self) -> bool:
        return super().may_draw() and not self.is_pending(Done)

    def refresh(self) -> None:
        super().refresh()
        self.secret.set_word(self.view.word.text)
        self._roll.show_ticks({seat: seat not in self.stage.awaited for seat in self.view.drawers})
        self.done.offer(tr("Done"), tr("turn my board face down"), enabled=self.may_draw())

    def prompt(self) -> str:
        return tr("Make {name} guess it, with as few objects as you dare.", name=self.room.name(self.view.guesser))

    def _finish(self) -> None:
        self.drawing_area.finish_stroke()
        self.send(Done())
