"""From the state of play to the board's HTML. A user's text is escaped wherever it enters."""

from html import escape
from math import ceil
from typing import NamedTuple

from ..drawing.chart_data import direction_of
from ..drawing.frames import svg_frame
from ..languages import composed
from ..rules.game import Game
from ..wording import counted
from .dealt_game import DealtGame
from .keyboard import TYPING_BOX
from .menus import button, flag, menus, question_menu, select, switch
from .messages import lives_left, title, usual_message
from .state import BoardState, GameSummary
from .xray import xray

FULL_HEART = "♥\ufe0e"  # The second character keeps it from turning into an emoji.
MOST_HEARTS = 12
TILES_IN_A_ROW = 14  # A longer phrase is sized to fill two rows.
KEYS_IN_A_WIDE_ROW = 15
KEYS_IN_A_NARROW_ROW = 10


class Tile(NamedTuple):
    char: str
    is_hidden: bool


def board_markup(state: BoardState, summary: GameSummary) -> str:
    dealt, game = state.dealt, state.dealt.game
    setup = "".join(select(name, menu) for name, menu in menus(state).items())
    families = xray(game, state.turn_shown) if summary.shows_xray else ""
    return f"""<div class="{_looks(state, summary)}"{flag("data-over", summary.is_over)}>
<div class="hm-top"><div class="hm-title">{title(state, summary)}</div>\
{_actions(state, summary)}</div>
<div class="hm-setup">{setup}</div>
<div class="hm-columns"><div class="hm-play">
<div class="hm-stage">
<div class="hm-drawing">{svg_frame(game.misses, game.lives, state.picture)}</div>
<div class="hm-beside">{_secret(game, summary.answer)}{_lives(game)}{_clue(dealt, summary)}</div>
</div>
{_status(state, summary)}{_answers_to_question(dealt)}{_keys(dealt)}{_footer(state, summary)}
</div>
<div class="hm-xray">{families}</div></div>
<div class="hm-notes">{_notes(dealt)}</div>
</div>"""


def _looks(state: BoardState, summary: GameSummary) -> str:
    classes = ["hm-screen"]
    if summary.shows_xray:
        classes.append("hm-with-xray")
    if state.projector:
        classes.append("hm-projector")
    if state.dealt.question:  # The game is hidden, not left out, so the typing box keeps the focus.
        classes.append("hm-asking")
    return " ".join(classes)


def _actions(state: BoardState, summary: GameSummary) -> str:
    dealt, is_over = state.dealt, summary.is_over
    can_undo = bool(dealt.game.turns) or is_over or dealt.can_undo_deal
    switches = [
        switch("X-ray", "xray", summary.shows_xray, shown=summary.is_openly_evil),
        switch("Projector", "projector", state.projector),
    ]
    buttons = [
        button("Undo", "undo", shown=not dealt.is_mystery, idle=not can_undo),
        button("Clue", "clue", shown=bool(dealt.clue), idle=is_over or dealt.clue_shown),
        button("Hint", "hint", idle=is_over),
        button("Give up", "give_up", idle=is_over),
        button("New game", "new_game", look="hm-new"),
    ]
    return f'{"".join(switches)}<div class="hm-actions">{"".join(buttons)}</div>'


def _secret(game: Game, answer: str | None) -> str:
    """A row of tiles that wraps between words. At the end it fills in the answer."""
    secret = game.language.upper(composed(answer or game.candidates[0]))
    markup = ""
    for word in _words_of_tiles(game, secret):
        direction = direction_of("".join(tile.char for tile in word))
        tiles = "".join(_tile(tile, is_over=bool(answer)) for tile in word)
        markup += f'<span dir="{direction}">{tiles}</span>'
    across = min(len(secret), max(TILES_IN_A_ROW, len(secret) // 2))
    return (
        f'<div class="hm-word" dir="{direction_of(secret)}" style="--across:{across}" role="img" '
        f'aria-label="{escape(answer or _spoken(game))}">{markup}</div>'
    )


def _words_of_tiles(game: Game, secret: str) -> list[list[Tile]]:
    words: list[list[Tile]] = [[]]
    for char, shown in zip(secret, game.tiles, strict=False):
        if char.isspace():
            words.append([])
        else:
            words[-1].append(Tile(char, is_hidden=shown is None))
    return [word for word in words if word]


def _tile(tile: Tile, is_over: bool) -> str:
    if tile.is_hidden and not is_over:
        return '<b class="hm-blank"></b>'
    if tile.is_hidden:
        look = "hm-unfound"
    elif tile.char.isalpha():
        look = "hm-found"
    else:
        look = "hm-given"
    return f'<b class="{look}">{escape(tile.char)}</b>'


def _spoken(game: Game) -> str:
    """The pattern for a screen reader, with a comma for a pause between words."""
    spelt = " ".join(tile or "blank" for tile in game.tiles)
    return ", ".join(word.strip() for word in spelt.split("  ") if word.strip())


def _lives(game: Game) -> str:
    hearts = FULL_HEART
    if game.lives <= MOST_HEARTS:
        hearts = FULL_HEART * game.lives_left + "♡" * game.misses
    guessed = " ".join(game.language.upper(game.guessed)) or "nothing yet"
    return (
        f'<div class="hm-lives"><span class="hm-hearts" aria-hidden="true">{hearts}</span> '
        f'<b>{lives_left(game)}</b><div class="hm-quiet">Guessed: {guessed}</div></div>'
    )


def _clue(dealt: DealtGame, summary: GameSummary) -> str:
    """On request, and at the end, when the class should see the word beside its meaning."""
    clue = ""
    if dealt.clue and (dealt.clue_shown or summary.is_over):
        clue = escape(dealt.clue)
    return f'<div class="hm-clue" dir="auto" aria-live="polite">{clue}</div>'


def _status(state: BoardState, summary: GameSummary) -> str:
    """The message, and for a screen reader the position too."""
    game = state.dealt.game
    message = state.message or usual_message(state.dealt, summary)
    return (
        '<div class="hm-status" role="status" aria-live="polite">'
        f'<div class="hm-message hm-{message.look}">{escape(message.text)}</div>'
        f'<span class="hm-spoken">{escape(_spoken(game))}. {lives_left(game)}.</span></div>'
    )


def _answers_to_question(dealt: DealtGame) -> str:
    """While the board asks about a file, each answer in the Column menu is also a button."""
    buttons = ""
    if dealt.question:
        for option, column in question_menu(dealt.question).options.items():
            if column is not None:
                buttons += button(escape(option), "column", option)
    return f'<div class="hm-readings">{buttons}</div>'


def _keys(dealt: DealtGame) -> str:
    game, keys = dealt.game, dealt.keys
    looks = dict.fromkeys(keys, "hm-key")
    for turn in game.turns:
        looks[turn.letter] = "hm-key hm-hit" if turn.hits else "hm-key hm-miss"
    buttons = ""
    for key in keys:
        buttons += button(game.language.upper(key), "guess", key, look=looks[key])
    wide = _even_row(len(keys), KEYS_IN_A_WIDE_ROW)
    narrow = _even_row(len(keys), KEYS_IN_A_NARROW_ROW)
    style = f"--wide:{wide};--narrow:{narrow}"
    return f'<div class="hm-keys" dir="{direction_of(keys[0])}" style="{style}">{buttons}</div>'


def _even_row(keys: int, most: int) -> int:
    """How many keys to put in each row, so that none is left on a row alone."""
    rows = ceil(keys / most)
    return ceil(keys / rows)


def _footer(state: BoardState, summary: GameSummary) -> str:
    back = button("Back to last game", "back", shown=state.left_unfinished is not None)
    progress = f'<span class="hm-progress">{_progress(state.dealt, summary)}</span>'
    return f'<div class="hm-footer">{TYPING_BOX}{back}{progress}</div>'


def _progress(dealt: DealtGame, summary: GameSummary) -> str:
    if dealt.progress is None:
        return ""
    noun = "Phrase" if _deals_phrases(dealt) and not dealt.clue else "Word"
    text = f"{noun} {dealt.progress.number:,} of {dealt.progress.total:,}"
    if summary.is_over and dealt.ends_the_list:
        text += ". <b>The list is finished.</b>"
    return text


def _notes(dealt: DealtGame) -> str:
    """They are folded away, because a note quotes entries."""
    notes = dealt.deck.notes(_deals_phrases(dealt)) if dealt.deck else []
    if not notes:
        return ""
    about = f"{counted(len(notes), 'note')} on what was taken or skipped (may show answers)"
    items = "".join(f"<div>{escape(note)}</div>" for note in notes)
    return f"<details><summary>{about}</summary>{items}</details>"


def _deals_phrases(dealt: DealtGame) -> bool:
    deck = dealt.deck
    if deck is None:
        return False
    return not deck.words or dealt.setup.length_in(deck) == "phrases"
