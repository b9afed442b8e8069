"""A game of Hangman, from the pieces of lesson 06. Run it as: python my_game.py data/pets.txt 3"""

import random
import sys

# Paste each of your five pieces in place of the one of that name below.


def letters_line(guessed):
    raise NotImplementedError("letters_line")


def words_of_length(text, length):
    raise NotImplementedError("words_of_length")


def reveal(secret, guessed):
    raise NotImplementedError("reveal, from lesson 02")


def test_reveal(reveal):
    raise NotImplementedError("test_reveal")


class Game:
    def __init__(self, secret, lives):
        raise NotImplementedError("Game")


# The rest is written. It does all the input and output.


def play(secret):
    game = Game(secret, 6)
    guessed = ""
    while game.lives_left() > 0 and reveal(secret, guessed) != secret:
        print(reveal(secret, guessed), "Lives:", game.lives_left(), "Tried:", letters_line(guessed))
        letter = input("Your guess: ").lower()
        if len(letter) == 1 and letter.isalpha() and letter not in guessed:
            guessed += letter
            game.guess(letter)
    print("You win!" if game.lives_left() > 0 else "You lose!", "The word was", secret)


def main():
    test_reveal(reveal)
    print("Your tests pass.")
    if len(sys.argv) != 3:
        sys.exit("Give a word file and a length, as in: data/pets.txt 3")
    try:
        with open(sys.argv[1], encoding="utf-8") as file:
            words = words_of_length(file.read(), int(sys.argv[2]))
    except (ValueError, OSError) as error:
        sys.exit(f"Sorry: {error}")
    play(random.choice(words))


if __name__ == "__main__":
    try:
        main()
    except NotImplementedError as piece:
        sys.exit(f"Next, paste in your {piece}.")
    except KeyboardInterrupt:
        sys.exit("\nStopped.")
