from io import BytesIO

from PIL import Image

from circline.geometry.shapes import Circle, Segment
from circline.ui.export.png import PngOptions, board_image, png_bytes
from circline.ui.paint import theme


def test_a_png_shows_the_whole_board(qapp):
    shapes = [Segment((100, 100), (3900, 100)), Circle((2000, 1500), 400), Circle((400, 2800), 12)]
    image = Image.open(BytesIO(png_bytes(board_image(shapes, PngOptions(1000)))))
    assert (image.format, image.size) == ("PNG", (1000, 750))
    assert {image.getpixel(pixel) for pixel in [(500, 25), (600, 375), (100, 700)]} == {theme.INK.getRgb()[:3]}
    assert {image.getpixel(pixel) for pixel in [(0, 0), (500, 375)]} == {theme.PAPER.getRgb()[:3]}
