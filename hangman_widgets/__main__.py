"""`python -m hangman_widgets` is the same as `hangman`."""

import sys

from .cli import main

if __name__ == "__main__":
    sys.exit(main())
