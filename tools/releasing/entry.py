"""Where both frozen programs start."""

import sys
from multiprocessing import freeze_support

if __name__ == "__main__":
    freeze_support()  # a worker of `simulate` is this same program, and goes no further

    from game.cli import main

    sys.exit(main())
