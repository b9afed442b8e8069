"""Honest Hangman. honest_brief.md says what the finished program does.

Run it:    python honest_starter.py
Check it:  hangman check honest -- python honest_starter.py

Work from the top. Replace each `raise` line with your own code, and add functions as you need.
"""

import random
import sys

LIVES = 8


def ask_for_file():
    """Ask for a file name until one opens. Return that name.

    Lesson 01's version was given `ask`. This one calls `input` itself.
    """
    raise NotImplementedError("ask_for_file")


def count_lines(file_name):
    """Return the number of lines in a file."""
    raise NotImplementedError("count_lines")


def read_line(file_name, index):
    """Return one line of a file, without its line end. The first line has index 0."""
    raise NotImplementedError("read_line")


def reveal(secret, guessed):
    """Return what the player sees: reveal("BIG TOP!", "OX") is "--- -O-!".

    Both are in capitals here. Lesson 02's `reveal` is for lower case, and would show no hit.
    """
    raise NotImplementedError("reveal")


def show_turn(secret, guessed, lives_left):
    """Print the partly hidden phrase, the guesses left and the letters guessed so far."""
    raise NotImplementedError("show_turn")


def ask_for_guess(guessed):
    """Ask until the player types a new letter or "!". Return it, in upper case."""
    raise NotImplementedError("ask_for_guess")


def play(secret):
    """Play turns until the player wins, loses or quits. Then say which, and show the secret."""
    raise NotImplementedError("play")


def main():
    print(f"Let's play hangman! You may make {LIVES} wrong guesses.")
    file_name = ask_for_file()
    index = random.randrange(count_lines(file_name))
    play(read_line(file_name, index).upper())


if __name__ == "__main__":
    try:
        main()
    except NotImplementedError as function:
        sys.exit(f"Next, write the function {function}.")
