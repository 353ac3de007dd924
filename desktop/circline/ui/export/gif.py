"""A looping GIF in shades of one ink, encoded a frame at a time so that it can be stopped between any two."""

from PIL import GifImagePlugin, Image, ImageChops
from PySide6.QtGui import QColor, QImage

_SHADES = 16


class Gif:
    def __init__(self, ink: QColor, paper: QColor) -> None:
        ends = (ink.red(), paper.red()), (ink.green(), paper.green()), (ink.blue(), paper.blue())
        self._palette = [round(a + (b - a) * shade / (_SHADES - 1)) for shade in range(_SHADES) for a, b in ends]
        dark, light = ends[1]
        shares = (min(max((green - dark) / (light - dark), 0), 1) for green in range(256))
        self._shade_of_green = [round(share * (_SHADES - 1)) for share in shares]
        self._blocks: list[bytes] = []
        self._previous: Image.Image | None = None

    def add(self, image: QImage, milliseconds: int) -> None:
        pixels = image.convertToFormat(QImage.Format.Format_RGBX8888)
        frame = Image.frombytes("RGBX", (image.width(), image.height()), bytes(pixels.constBits()))
        frame = frame.getchannel("G").point(self._shade_of_green)
        if self._previous is None:
            changed = (0, 0, *frame.size)
            self._blocks += GifImagePlugin.getheader(self._inked(frame), info={"loop": 0, "optimize": False})[0]
        else:
            changed = ImageChops.difference(frame, self._previous).getbbox() or (0, 0, 1, 1)
        patch = self._inked(frame.crop(changed))
        self._blocks += GifImagePlugin.getdata(patch, changed[:2], duration=milliseconds, disposal=1)
        self._previous = frame

    def content(self) -> bytes:
        return b"".join(self._blocks) + b";"

    def _inked(self, shades: Image.Image) -> Image.Image:
        inked = shades.copy()
        inked.putpalette(self._palette)
        return inked
