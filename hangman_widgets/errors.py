"""Everything that a user can get wrong. Each message names the cause and what to do."""


class HangmanError(ValueError):
    """The base of every error in the kit."""


class NotALetterError(HangmanError):
    """A guess was anything but one letter."""


class AlreadyGuessedError(HangmanError):
    """A letter was guessed twice."""


class GameOverError(HangmanError):
    """A guess came after the end of the game."""


class WordFileError(HangmanError):
    """A file could not be read as words or phrases."""


class NoSuchFileError(WordFileError):
    """A name leads to no file."""


class FeedbackError(HangmanError):
    """An error about a student's own code, to whom a traceback into the kit would be noise."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows these lines in place of the traceback."""
        return str(self).splitlines()


class StudentFunctionError(FeedbackError):
    """A function that was handed to the kit failed, or returned something impossible."""
