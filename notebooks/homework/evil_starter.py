"""Evil Hangman. evil_brief.md says what the finished program does.

Run it:    python evil_starter.py small.txt 4 5
Check it:  hangman check evil -- python evil_starter.py

Work from the top. Replace each `raise` line with your own code, and add functions as you need.
"""

import sys


def read_words(file_name, length):
    """Return a list of the file's words that have this length, in lower case."""
    raise NotImplementedError("read_words")


def reveal(word, guessed):
    """Return what the player sees: reveal("good", "eo") is "-oo-"."""
    raise NotImplementedError("reveal")


def partition(words, letter):
    """Return a dictionary from each pattern to its list of words.

    partition(["ally", "beta", "deal"], "e") is {"----": ["ally"], "-e--": ["beta", "deal"]}.
    """
    raise NotImplementedError("partition")


def choose_family(families, letter):
    """Return the pattern of the family to keep: the largest, with the brief's tie-breaks."""
    raise NotImplementedError("choose_family")


def show_turn(pattern, guessed, lives_left):
    """Print a blank line, then the guesses left, the letters guessed and the pattern."""
    raise NotImplementedError("show_turn")


def show_reply(letter, copies):
    """Print the reply to a new letter that the kept family has this many copies of."""
    raise NotImplementedError("show_reply")


def play(words, lives):
    """Play turns until the player wins or loses. Then say which, and show the word."""
    raise NotImplementedError("play")


def main():
    if len(sys.argv) != 4:
        sys.exit("Give a word file, a length and the guesses, as in: small.txt 4 5")
    file_name, length, lives = sys.argv[1:]
    play(read_words(file_name, int(length)), int(lives))


if __name__ == "__main__":
    try:
        main()
    except NotImplementedError as function:
        sys.exit(f"Next, write the function {function}.")
