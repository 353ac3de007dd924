"""The app's own logo, in each system's icon format."""

from pathlib import Path

from PIL import Image, ImageOps

from circline.ui.kit.application import logo_image

SIDES = (16, 24, 32, 48, 64, 128, 256)


def write_icons(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    # Each size is drawn afresh, which is sharper than scaling one down.
    *smaller, largest = (_drawn(side, folder) for side in SIDES)
    largest.save(folder / "circline.ico", sizes=[(side, side) for side in SIDES], append_images=smaller)
    # Apple's icons leave a margin of 100 in 1024.
    ImageOps.expand(_drawn(824, folder), 100, (0, 0, 0, 0)).save(folder / "circline.icns")


def _drawn(side: int, folder: Path) -> Image.Image:
    file = folder / f"{side}.png"
    logo_image(side).save(str(file))
    with Image.open(file) as image:
        return image.convert("RGBA")
