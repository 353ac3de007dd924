import subprocess
import sys

from installer.trimming import UNUSED_MODULES


def test_it_needs_no_part_of_pillow_that_the_installer_leaves_out():
    script = f"""
import sys
sys.modules.update(dict.fromkeys({UNUSED_MODULES}))
from PySide6.QtGui import QColor, QImage
from circline.ui.export.gif import Gif
gif = Gif(QColor("black"), QColor("white"))
for _ in range(2):
    gif.add(QImage(8, 8, QImage.Format.Format_RGB32), 40)
print(gif.content()[:6].decode())
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60, check=False)
    assert (done.stdout, done.stderr) == ("GIF89a\n", "")
