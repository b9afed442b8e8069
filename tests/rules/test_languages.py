import random

import pytest

from hangman_widgets import AlreadyGuessedError, EvilGame, HangmanError, HonestGame, NotALetterError
from hangman_widgets.languages import LANGUAGES
from hangman_widgets.rules.evil import HOSTS

# A secret, the keys that win it with no miss, and the number of keys on the keyboard.
SECRETS = {
    "en": ("Naïve café", "naivecf", 26),
    "es": ("Canción del pingüino, ¡año!", "caniodelpguñ", 27),
    "fr": ("Ça, c'est l'Œuf de Noël", "caestloufdn", 26),
    "de": ("Größe Übung, Café", "größeübuncaf", 30),
    "pt": ("Coração avô", "corav", 26),
    "it": ("Perché città", "perchita", 26),
    "tr": ("IŞIK İçin kâğıt", "ışkiçnağt", 29),
    "el": ("Ο λόγος, προΐστημι", "ολγσπριτημ", 24),
    "ru": ("Ёжик и чай", "ёжикчай", 33),
    "he": ("שלום מלך", "שלומכ", 22),
}


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("capitals", [False, True])
def test_each_language_is_won_on_its_own_keys(code, capitals):
    secret, keys, size = SECRETS[code]
    game = HonestGame(secret, language=code)
    assert len(set(game.alphabet)) == size
    assert game.alphabet == HonestGame(keys[0], language=code).alphabet
    assert set(keys) <= set(game.alphabet)
    for key in keys:
        game.guess(game.language.upper(key) if capitals else key)
    assert (game.status, game.misses, game.answer) == ("won", 0, secret)


def test_a_key_finds_its_accented_letters_and_they_keep_their_spelling():
    game = HonestGame("Cómo año", language="es")
    turn = game.guess("ó")
    assert (turn.letter, turn.hits, turn.pattern) == ("o", 3, "-ó-o --o")
    with pytest.raises(AlreadyGuessedError):
        game.guess("O")
    assert game.guess("n").hits == 0
    game.guess("ñ")
    assert game.guessed == "nño"


def test_with_no_language_an_accent_makes_another_letter():
    assert HonestGame("cómo").guess("o").pattern == "---o"


def test_turkish_has_two_letters_i():
    game = HonestGame("Iki", language="tr")
    assert game.guess("I").pattern == "ı--"
    assert game.guess("İ").pattern == "ı-i"
    assert game.language.upper(game.pattern) == "I-İ"


def test_a_letter_with_no_key_is_shown_and_cannot_be_guessed():
    game = HonestGame("Web", language="tr")
    assert game.pattern == "w--"
    with pytest.raises(NotALetterError, match="not in the Turkish alphabet"):
        game.guess("w")
    assert game.misses == 0
    assert EvilGame(["web", "yol"], 3, language="tr").candidates == ["yol"]


def test_a_list_or_secret_in_another_alphabet_is_refused():
    with pytest.raises(HangmanError, match="Greek"):
        HonestGame("cat", language="el")
    with pytest.raises(HangmanError, match="Greek"):
        EvilGame(["cat"], 3, language="el")


def test_the_answer_is_first_in_the_languages_own_order():
    game = EvilGame(["ñaco", "nube", "ñame"], language="es")
    game.quit()
    assert game.answer == "nube"


@pytest.mark.parametrize("name", ["es", "ES", "es-MX", "es_ES", "Spanish"])
def test_a_language_by_code_or_name(name):
    assert HonestGame("ñ", language=name).language.code == "es"


@pytest.mark.parametrize("host", HOSTS)
def test_no_host_lies_in_a_language(host):
    plain = str.maketrans("áó", "ao")
    for seed in range(40):
        chance = random.Random(seed)
        words = sorted({"".join(chance.choices("aáoónñ", k=3)) for _ in range(14)})
        game, guessed = EvilGame(words, 3, lives=3, host=host, language="es"), ""
        for key in chance.sample("aonñz", 5):
            if game.status == "playing":
                turn, guessed = game.guess(key), guessed + key
                shown = {
                    word: "".join(c if c.translate(plain) in guessed else "-" for c in word)
                    for word in words
                }
                assert game.candidates == [word for word in words if shown[word] == turn.pattern]
                assert turn.hits == game.candidates[0].translate(plain).count(key)


def test_a_students_plain_functions_work_in_a_language():
    def reveal(secret, guessed):
        return "".join(c if c in guessed else "-" for c in secret)

    def partition(words, letter):
        patterns = {reveal(word, letter) for word in words}
        return {p: [word for word in words if reveal(word, letter) == p] for p in patterns}

    assert HonestGame("cómo", reveal=reveal, language="es").guess("o").pattern == "-ó-o"
    game = EvilGame(["cómo", "como", "lomo"], partition=partition, language="es")
    assert game.guess("o").families == {"-o-o": ["como", "lomo"], "-ó-o": ["cómo"]}


@pytest.mark.parametrize(
    ("secret", "clue", "shown"),
    [
        ("erosion", "Erosion wears rock away", "___ wears rock away"),
        ("glacier", "one of the glaciers", "one of the ___s"),
        ("cat", "a category that cats are in", "a category that ___s are in"),
        ("árbol", "un ARBOL alto", "un ___ alto"),
    ],
)
def test_a_clue_does_not_give_its_answer_away(secret, clue, shown):
    assert HonestGame(secret, clue=clue, language="es").clue == shown


def test_a_learners_marks_are_no_part_of_a_secret():
    assert HonestGame("ру́ка", language="ru").pattern == HonestGame("שָׁלוֹם").pattern == "----"
