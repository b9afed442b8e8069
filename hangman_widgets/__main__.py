"""`python -m hangman_widgets` is the same as `hangman`."""

import os
import sys

if __name__ == "__main__":
    # `-m` puts the current folder first, where a student's random.py would hide Python's own.
    sys.path = [folder for folder in sys.path if folder != os.getcwd()]  # noqa: PTH109

    from .cli import main

    sys.exit(main())
