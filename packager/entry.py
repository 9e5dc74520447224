"""Where the packaged program begins."""

import multiprocessing
import os
import sys
from pathlib import Path

from hexaid.cli import main
from packager import environment, user_path

if __name__ == "__main__":
    multiprocessing.freeze_support()  # A playtest's workers are this same program.
    if sys.platform == "linux":
        environment.restore(os.environ)
    if sys.argv[1:] in (["--installed"], ["--uninstalled"]):  # Only the installer says these.
        user_path.switch(str(Path(sys.executable).parent), sys.argv[1] == "--installed")
    else:
        sys.exit(main())
