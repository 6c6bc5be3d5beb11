import pytest

from wardenpress.model.problem import ProblemError
from wardenpress.read.text import decode

TEXTS = {
    "d4;Spotkanie\n1;Żółw błotny\n2;Wędrowiec\n3;Źródło\n4;Śnieżyca\n": "cp1250",
    "title: Počasí\nrows:\n  1: Déšť\n  2: Příšerná bouře\n": "cp1250",
    "d4,Встреча\n1-2,Волк\n3-4,Медведь\n": "cp1251",
    "d6,Butin\n1-3,Pièces d’été\n4–6,Épée à deux mains\n": "cp1252",
    "W2;Größe\n1;Bär\n2;Löwe für £5\n": "cp1252",
}


@pytest.mark.parametrize(("text", "windows"), TEXTS.items(), ids=range(len(TEXTS)))
def test_a_text_reads_the_same_however_it_was_saved(text, windows):
    assert decode("t", text.encode(windows)) == (text, windows)
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"):
        assert decode("t", text.replace("\n", "\r\n").encode(encoding))[0] == text


@pytest.mark.parametrize(
    "text", ["", "plain", "OTTO the miller’s", "a" * 300_000 + " é."], ids=lambda text: text[:9]
)
def test_utf8_is_not_taken_for_anything_else(text):
    assert decode("t", text.encode()) == (text, "utf-8")


def test_bytes_that_are_no_text_are_refused():
    with pytest.raises(ProblemError, match="not text"):
        decode("t", bytes(range(256)))


def test_a_plain_page_that_names_an_encoding_gets_no_warning(project):
    page = '# Old sites\n\nThey said `<meta charset="windows-1252">`.\n'
    assert project({"content/a.md": page}).problems() == []
