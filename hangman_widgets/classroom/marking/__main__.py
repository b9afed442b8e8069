"""How running.py starts a worker."""

import sys
from pathlib import Path

from .worker import main

if __name__ == "__main__":
    main(order=Path(sys.argv[1]), news=Path(sys.argv[2]))
