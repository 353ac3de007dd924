"""Where the frozen app starts."""

import os
import sys

if __name__ == "__main__":
    # A Windows program without a console has no streams at all, and code that writes to one would crash.
    for name, mode in {"stdin": "r", "stdout": "w", "stderr": "w"}.items():
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115

    from circline.app import main

    sys.exit(main())
