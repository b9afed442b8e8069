"""Lists with clues, as teachers type them and as spreadsheets save them."""

import numpy as np
import pytest

from hangman_widgets import HangmanError, load_phrases, load_words, pick_phrase, scan
from hangman_widgets.words import pick

CLUES = {
    "atom": "the smallest unit of matter",
    "cell": "the unit of life",
    "orbit": "a path around a star",
    "prism": "glass that splits light",
}
GROUPS = {"bun": "Food", "cat": "Pets", "dog": "Pets", "pie": "Food"}
LEVELS = "Easy,Medium,Hard\ncat,garden,rhythm\ndog,pencil,oxygen\nsun,window,"


def typed(form, above=""):
    lines = (form.format(w=w, c=c, n=n) for n, (w, c) in enumerate(CLUES.items(), 1))
    return above + "\n".join(lines)


def assert_has_the_clues(path):
    words = load_words(path)
    for entries in words, load_phrases(path, column=words.column):
        assert (entries, entries.clues) == (list(CLUES), CLUES)


def notes(entries):
    return " ".join(entries.notes)


@pytest.mark.parametrize("name", ["list.txt", "list.csv", "list.tsv"])
@pytest.mark.parametrize(
    "form",
    [
        *(f"{{w}}{mark}{{c}}" for mark in [": ", ":", " - ", " – ", "—", " = ", " -> ", "："]),
        *(f"{{w}}{mark}{{c}}" for mark in ["\t", ",", ";", "|", " | ", "\xa0-\xa0"]),
        "{n}. {w} (n.) – {c}",
        "{n} - {w} - {c}",
        "{n}.{w}:{c}",
        "- **{w}**: {c}",
        "{w}    n. {c}",
        "{w}: {c}\n",
        "science,{w},{c}",
        "{w}.png,{w},{c}",
    ],
)
def test_a_list_with_clues_is_a_table_whatever_its_suffix(saved, form, name):
    path = saved(typed(form), name)
    assert_has_the_clues(path)


@pytest.mark.parametrize(
    ("form", "above"),
    [
        ("{w} ({c})", ""),
        ("{w}-{c}", ""),
        ("{w};{c}", "Słowo;Znaczenie\n"),
        ('"{w}","{c}"', ""),
        ("{w} ... {c}", ""),
        ("{w}:\t{c}", ""),
        ("{w}\t{c}", "Science\nSaved on Friday\nBy the teacher\n\n"),
        ("{w}\t\t- {c}", ""),
        ("{n}.\t{w}\t{c}", ""),
        ("{n}.\t{w} – {c}", ""),
        ("{w}\t{c}\t", "#separator:tab\n"),
        ("{w}: {c}", "Name: ______  Date: ____\nScience words\nMrs Lee, period 3\n\n"),
        ("{w} = {c}", "Unit 3: Cells and Space\n"),
        ("{w} : {c}", "4\n"),
        ("{w}: {c}", "Word: Definition\n"),
        ("{w},{c}", "target_word,short_def\n"),
        ("Science,{w},{c}", "Category,Answer,Hint\n"),
        ("{c},{w},Science", "Word meaning,Vocab word,Word category\n"),
        ("| **{w}** | {c} |", "# Vocabulary\n\n| Word | Definition |\n|---|:--|\n"),
    ],
)
def test_titles_headers_and_numbering_are_not_entries(saved, form, above):
    assert_has_the_clues(saved(typed(form, above)))


@pytest.mark.parametrize(
    "text",
    [
        "[Pets]\ncat\ndog\n\n[Food]\npie\nbun",
        "Week 5\n\n[Pets]\ncat\ndog\n[Food]\npie\nbun",
        "Pets:\n- cat\n- dog\nFood:\n- pie\n- bun",
        "== Pets ==\ncat\ndog\n== Food ==\npie, bun",
        "[Pets]\ncat\nguinea pig\ndog\n[Food]\npie\nbun",
    ],
)
def test_a_category_is_the_clue_where_there_is_no_other(saved, text):
    words = load_words(saved(text))
    assert (words, words.clues) == (list(GROUPS), GROUPS)


@pytest.mark.parametrize(
    ("text", "clues"),
    [
        ("topic,word,hint\nPets,cat,it purrs\nPets,dog,", {"cat": "it purrs", "dog": "Pets"}),
        ("[Pets]\ncat\tit purrs\ndog\tit barks", {"cat": "it purrs", "dog": "it barks"}),
        ('word\thint\ncat\t"it\npurrs"\ndog\tloud', {"cat": "it purrs", "dog": "loud"}),
        ('word\thint\ncat\t"soft\ndog\tloud', {"cat": '"soft', "dog": "loud"}),
        ("hint\tnote\tword\nsoft\t\tcat\nloud\t\tdog", {"cat": "soft", "dog": "loud"}),
        ("word,hint\ncat,small, soft\ndog,loud", {"cat": "small, soft", "dog": "loud"}),
        ("Français;Anglais\nChien;Dog\nPomme;Apple", {"chien": "Dog", "pomme": "Apple"}),
        ("cat\t🐱\ndog\t🐶\npig\t🐷", {"cat": "🐱", "dog": "🐶", "pig": "🐷"}),
        ("word,hint\ncat (pl. cats),\nCat,a pet", {"cat": "a pet"}),
        (
            "answer: a reply\nbook: a thing to read",
            {"answer": "a reply", "book": "a thing to read"},
        ),
    ],
)
def test_each_word_has_its_own_clue_whole(saved, text, clues):
    words = load_words(saved(text))
    assert (words, words.clues) == (sorted(clues), clues)


@pytest.mark.parametrize(
    "text",
    [
        "cat dog hen\npig fox owl",
        "cat  dog  hen\npig  fox  owl",
        "cat / dog / hen\npig / fox / owl",
        "cat, dog, hen\npig, fox, owl",
        "cat, dog,\nhen, pig,\nfox, owl",
        "cat, dog, hen\npig, fox, owl\ncat, dog, owl\nhen, pig, fox",
        "1. cat\t4. pig\n2. dog\t5. fox\n3. hen\t6. owl",
    ],
)
def test_words_that_only_share_a_line_stay_words(saved, text):
    words = load_words(saved(text))
    assert words == ["cat", "dog", "fox", "hen", "owl", "pig"]
    assert (words.clues, words.columns, words.column) == ({}, (), None)


@pytest.mark.parametrize(
    "lines",
    [
        ["Mission: Impossible", "The Lion King", "Spider-Man - No Way Home", "Toy Story"],
        ["Toy Story", "Mission: Impossible", "Alien: Covenant"],
        ["Easy come, easy go", "Waste not, want not", "No pain, no gain"],
        ["Jaws (1975)", "Toy Story (1995)", "Up (2009)"],
        ["Tea at 4:30", "Won 3–1", "Half of 1,000", "Bed by 9:00"],
    ],
)
def test_phrases_with_their_own_marks_stay_whole(saved, lines):
    phrases = load_phrases(saved("\n".join(lines)))
    assert (phrases, phrases.clues) == (lines, {})


def test_a_title_above_a_sheet_with_no_header_is_no_phrase(saved):
    path = saved("My pets,\n,\ncat,it purrs\ndog,it barks", "list.csv")
    assert load_phrases(path) == ["cat", "dog"]


def test_a_phrase_keeps_its_comma_beside_a_number(saved):
    phrases = load_phrases(saved("Easy come, easy go,120\nGo on,3\nStop it,9"))
    assert phrases == ["Easy come, easy go", "Go on", "Stop it"]


@pytest.mark.parametrize(
    "text",
    [
        "word,hint\nice cream,a cold treat\n\notter,it swims\nzebra,it has stripes",
        "ice cream: a cold treat\notter: it swims\nzebra: it has stripes",
        "ice cream\notter\nzebra",
    ],
)
def test_an_entry_of_several_words_is_a_phrase_and_no_word(saved, text):
    path = saved(text, "list.csv")
    words = load_words(path)
    assert words == ["otter", "zebra"]
    assert "1 item of several words, which load_phrases keeps: 'ice cream'" in notes(words)
    assert load_phrases(path, column=1) == ["ice cream", "otter", "zebra"]


def test_the_note_names_every_column(saved):
    words = load_words(saved(typed("Science,{w},{c}", "Category,Answer,Hint\n")))
    assert (words.columns, words.column) == (("Category", "Answer", "Hint"), 2)
    assert words.notes[1] == (
        "Read column 2 of 3 ('Answer'), with clues from column 3 ('Hint'), and left "
        "1 ('Category'). To take another, or 'all', use column= or --column."
    )


def test_the_first_of_two_columns_holds_the_answers(saved):
    path = saved("perro\tdog\ngato\tcat\nsol\tsun")
    assert load_words(path).columns == ("perro, gato, ...", "dog, cat, ...")
    assert load_words(path) == ["gato", "perro", "sol"]
    second = load_words(path, column=2)
    assert second.clues == {"dog": "perro", "cat": "gato", "sun": "sol"}


@pytest.mark.parametrize("column", ["Hard", " hard ", 3, "3", 3.0, np.int64(3)])
def test_all_four_loaders_take_the_same_column(saved, column):
    path = saved(LEVELS, "list.csv")
    assert load_words(path, column=column) == ["oxygen", "rhythm"]
    assert load_phrases(path, column=column) == ["rhythm", "oxygen"]
    assert scan(path, column=column).entries == 2
    assert {pick_phrase(path, seed, column=column) for seed in range(4)} == {"oxygen", "rhythm"}


def test_naming_a_heading_settles_that_there_is_a_header(saved):
    assert load_words(saved("fruit,veg\nfig,pea\nplum,leek"), column="veg") == ["leek", "pea"]
    assert load_words(saved("Pets\nCat\nDog", "list.csv"), column="pets") == ["cat", "dog"]


def test_all_takes_every_line_whole_or_every_cell(saved):
    films = ["Mission: Impossible", "Alien: Covenant", "Tron: Legacy"]
    assert load_phrases(saved("\n".join(films)), column="all") == films
    assert len(load_words(saved(LEVELS, "list.csv"), column="all")) == 8


def test_a_pick_brings_its_clue_and_the_notes(saved):
    path = saved(typed("{w}\t{c}"))
    picks = [pick(path, seed) for seed in range(12)]
    assert {phrase: clue for phrase, clue, _ in picks} == CLUES
    assert picks[0].notes == scan(path).notes != ()
    assert pick("small", 1) == ("beta", None, ())


@pytest.mark.parametrize("read", [load_words, load_phrases, scan, pick_phrase])
@pytest.mark.parametrize(
    ("text", "column", "cause"),
    [
        (LEVELS, "Hardest", r"no column 'hardest'.* 1 \('Easy'\), 2 \('Medium'\), 3 \('Hard'\)"),
        (LEVELS, 4, "no column '4'"),
        (LEVELS, 0, "1 or more"),
        (LEVELS, 1.5, "whole number"),
        *((LEVELS, slip, "one heading, or a number") for slip in [True, "", ["Hard"]]),
        ("cat\ndog", 2, "plain list"),
    ],
)
def test_a_wrong_column_is_refused_with_the_choices(saved, read, text, column, cause):
    with pytest.raises(HangmanError, match=cause):
        read(saved(text, "list.csv"), column=column)


def test_rows_below_the_sample_keep_their_clues(saved):
    clues = {
        f"Phrase {letter * size}": f"clue {size}: {letter}"
        for letter in "abc"
        for size in range(1, 60)
    }
    assert load_phrases(saved("\n".join(map("\t".join, clues.items())))).clues == clues


@pytest.mark.parametrize(
    ("form", "above"),
    [
        ("{w}, {c}", ""),
        ("{c},{w}", ""),
        ("{w},The {w} is on the test.,{c}", ""),
        ("{w};{c}", "Słowo;Znaczenie\n"),
        ("{n},{w},{c},easy", "Science report,,,\n,,,\nNo.,Key term,What it means,Level\n"),
    ],
)
def test_a_sheet_needs_no_rule(saved, form, above):
    words = load_words(saved(typed(form, above), "list.csv"))
    assert (words, words.clues) == (list(CLUES), CLUES)


@pytest.mark.parametrize(
    "lines",
    [
        ["Avatar: The Way of Water", "Spirit: Stallion of the Cimarron", "Up: The Story of It"],
        ["Wet paint - do not touch", "Stop - look and listen", "Fire door - keep shut"],
    ],
)
def test_outside_the_rule_lines_stay_whole_and_a_note_names_the_option(saved, lines):
    path = saved("\n".join(lines))
    assert load_phrases(path) == lines
    assert "column=" in notes(load_phrases(path))
    assert all(
        line.startswith(term)
        for term, line in zip(load_phrases(path, column=1), lines, strict=True)
    )
    assert len(load_phrases(path, column=1).clues) == 3


@pytest.mark.parametrize(
    "text",
    [
        "cat\tdog\then\npig\tfox\towl",
        "CAT\ndog\nhen\n\nPIG\nfox\nowl",
    ],
)
def test_a_plain_list_loses_no_word(saved, text):
    assert load_words(saved(text)) == ["cat", "dog", "fox", "hen", "owl", "pig"]


@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
@pytest.mark.parametrize("first", ["theme,the main idea", "term,a school period", "DNA,Our code"])
def test_a_first_card_is_no_header(saved, name, first):
    words = load_words(saved(typed("{w},{c}", f"{first}\n"), name))
    assert first.split(",")[0].lower() in words


@pytest.mark.parametrize(
    ("form", "above"),
    [
        (
            '"<b>{w}</b>[sound:a.mp3]"\t"<i class=""x"">{c}</i>&nbsp;<br>"',
            "#separator:tab\n#html:true\n",
        ),
        (
            "Basic;A::B;{w};{c};t{n}",
            "#separator:Semicolon\n#notetype column:1\n#deck column:2\n#tags column:5\n",
        ),
        ('"#a{n}"|{c}|{w}', "#separator:|\n#guid column:1\n#columns:GUID|Meaning|Word\n# mine\n"),
        # as spreadsheets save it again
        ('Pets,{w},"<b>{c}</b>"', "#separator:tab,,\n#html:true,,\n#deck column:1,,\n"),
        ("Pets;{w};{c}", "#separator:tab\n#deck column:1\n"),
        ("{w};{c}", "#separator:;;\n"),
    ],
)
def test_ankis_export(saved, form, above):
    words = load_words(saved(typed(form, above)))
    assert (words, words.clues) == (list(CLUES), CLUES)


@pytest.mark.parametrize("between", [";", "|", "##"])
@pytest.mark.parametrize("mark", ["\t", ",", " - "])
def test_quizlets_cards_on_one_line(saved, mark, between):
    text = typed(f"{{w}}{mark}{{c}}").replace("\n", between)
    assert load_words(saved(text + between)).clues == CLUES
    with pytest.raises(HangmanError, match="one card on each line"):
        load_words(saved(f"{text}{between} and more"))


@pytest.mark.parametrize(
    ("text", "language", "clues"),
    [
        ("English,Spanish\ndog,perro\ncat,gato", "es", {"perro": "dog", "gato": "cat"}),
        ("Deutsch,Anglais\nHund,dog\nEi,egg", "en", {"dog": "Hund", "egg": "Ei"}),
        ("dog\tпёс\ncat\tкот", "ru", {"пёс": "dog", "кот": "cat"}),
    ],
)
def test_the_language_chooses_its_column(saved, text, language, clues):
    for load in load_words, load_phrases:
        assert load(saved(text), language=language).clues == clues
