"""A board as SVG, in which every object is one true `<line>` or `<circle>`."""

from collections.abc import Iterable

from circline.geometry.shapes import HEIGHT, INK_WIDTH, WIDTH, Segment, Shape
from circline.ui.paint import theme


def board_svg(shapes: Iterable[Shape]) -> str:
    size = f'width="{WIDTH // 4}" height="{HEIGHT // 4}" viewBox="0 0 {WIDTH} {HEIGHT}"'
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size}>',
        f'  <rect width="{WIDTH}" height="{HEIGHT}" fill="{theme.PAPER.name()}"/>',
        ink_group(map(svg_element, shapes)),
        "</svg>",
    ]
    return "\n".join(lines) + "\n"


def ink_group(elements: Iterable[str]) -> str:
    start = f'  <g fill="none" stroke="{theme.INK.name()}" stroke-width="{INK_WIDTH}" stroke-linecap="round">'
    return "\n".join([start, *(f"    {element}" for element in elements), "  </g>"])


def svg_element(shape: Shape) -> str:
    if isinstance(shape, Segment):
        return f'<line x1="{shape.a[0]}" y1="{shape.a[1]}" x2="{shape.b[0]}" y2="{shape.b[1]}"/>'
    fill = f' fill="{theme.INK.name()}"' if shape.radius <= INK_WIDTH / 2 else ""
    return f'<circle cx="{shape.center[0]}" cy="{shape.center[1]}" r="{shape.radius}"{fill}/>'
