"""Telling a table's header row from its first entry, and what each heading stands for."""

import re

from ..languages import Language
from .cells import Row, cells_of, is_number, is_text, middle, parts

LANGUAGE_NAMES = {
    "en": "english inglés ingles anglais englisch inglês inglese ingilizce английский αγγλικά "
    "אנגלית",
    "fr": "french français francais francés französisch francese francês",
    "de": "german deutsch alemán allemand tedesco alemão",
    "el": "greek ελληνικά griego grec griechisch",
    "he": "hebrew עברית hebreo hébreu hebräisch",
    "it": "italian italiano italien italienisch",
    "pt": "portuguese português portugués portugais portugiesisch",
    "ru": "russian русский ruso russe russisch",
    "es": "spanish español espanol espagnol spanisch spagnolo espanhol",
    "tr": "turkish türkçe turco turc türkisch",
}
# The first kind that fits is taken, so "word type" and "word meaning" head no answers.
HEADINGS = {
    "aside": """id no nr number n level difficulty type pos part of speech gender article example
        sentence ejemplo exemple beispiel note pronunciation length count frequency points tag""",
    "clue": """hint clue definition meaning means translation description question explanation pista
        definición definicion significado traducción indice définition traduction hinweis tipp
        bedeutung übersetzung frage dica definição definizione indizio ipucu anlam подсказка
        значение перевод ορισμός רמז הגדרה""",
    "category": """category categories topic theme subject categoría categoria tema catégorie
        thème kategorie thema kategori категория тема κατηγορία קטגוריה""",
    "answer": """word wordlist term phrase saying proverb idiom vocab vocabulary answer solution
        keyword palabra frase término respuesta mot terme réponse wort wörter begriff antwort
        lösung palavra parola woord kelime слово слова ответ λέξη λέξεις מילה""",
    "either": f"""front back spelling list {" ".join(LANGUAGE_NAMES.values())} latin dutch
        nederlands engels polish polski chinese japanese korean arabic hindi thai""",
    "thing": "name title country capital city state element symbol author en es fr de it pt ru",
}
_KINDS = {word: kind for kind, words in HEADINGS.items() for word in words.split()}


def kind_of(heading: str) -> str | None:
    """What a heading says of its column.

    >>> kind_of("Spelling words"), kind_of("word_meaning"), kind_of("Hard")
    ('answer', 'clue', None)
    """
    kinds = _kinds_in(heading)
    return next((kind for kind in HEADINGS if kind in kinds), None)


def names_language(heading: str, language: Language) -> bool:
    names = LANGUAGE_NAMES.get(language.code or "", "").split()
    return heading.lower() == language.code or any(word in names for word in _words_in(heading))


def find_header(rows: list[Row], named: str | None) -> Row:
    """A sheet's header is its first full row, or a sparse one above that, below any title."""
    usual = middle(list(map(parts, rows)))
    found: Row = []
    for index, row in enumerate(rows[:10]):
        filled, below = parts(row), rows[index + 1 :]
        is_named = named in [cell.casefold() for cell in row if is_text(cell)] and named != "all"
        if is_named or (
            _heads_a_list(row, below) if filled == usual == 1 else _heads_a_table(row, below)
        ):
            found = row
        # In a lone column every row is full, so there a title is known by its several words.
        if filled >= usual and (found or index or " " not in row[0]):
            break
    return found


def _heads_a_list(row: Row, below: list[Row]) -> bool:
    """In a lone column "word" may be just a word, so a heading must also stand out."""
    first, rest = "".join(row), ["".join(other).lower() for other in below]
    if not rest or not is_familiar(first) or kind_of(first) != "answer":
        return False
    breaks_the_order = first.lower() > rest[0]
    return " " in rest[0] or (breaks_the_order if rest == sorted(rest) else not first.islower())


def _heads_a_table(row: Row, below: list[Row]) -> bool:
    """A header has familiar headings, or text above numbers, or is unlike the rows below."""
    columns = [(top, cells) for i, top in enumerate(row) if top and (cells := cells_of(below, i))]
    recurring = {top for top, cells in columns if top in cells}  # a category, such as "Phrase"
    familiar = [kind_of(cell) for cell in set(row) - recurring if is_familiar(cell)]
    # Beside a count or a definition, one familiar heading is just another word.
    wordy = any(cell[:1].isdigit() or _is_definition(cell) for cell in row)
    if (
        len(familiar) > 1
        or row[0] == "#"
        or (familiar not in ([], ["aside"], ["thing"]) and not wordy)
    ):
        return True
    if any(
        all(map(is_number, cells)) and (top.isalpha() or is_text(top)) for top, cells in columns
    ):
        return True
    if len(columns) < 2 or recurring or not all(top[0].isupper() for top, _ in columns):
        return False
    small = [sum(map(str.islower, cells)) > 0.8 * len(cells) for _, cells in columns]
    categories = [2 * len(set(cells)) <= len(cells) for _, cells in columns]
    return not wordy and any(small) and all(map(max, small, categories))


def _is_definition(cell: str) -> bool:
    words = len(cell.split())
    return words > 3 or (words > 1 and kind_of(cell) in (None, "aside") and not is_familiar(cell))


def _kinds_in(heading: str) -> list[str | None]:
    return [_KINDS.get(word) or _KINDS.get(word.removesuffix("s")) for word in _words_in(heading)]


def _words_in(heading: str) -> list[str]:
    return re.findall(r"[^\W_]+", heading.replace("İ", "i").lower())


def is_familiar(heading: str) -> bool:
    """Whether a cell is made of headings' words, or is a name such as "short_def"."""
    return all(_kinds_in(heading) or [None]) or bool(re.fullmatch(r"[a-z]+(_[a-z]+)+", heading))
