"""With every string made up, in another alphabet and longer, nothing is English or cut off."""

import json
import re

import pytest
import yaml
from paper import Pdf
from support import REPOSITORY, Folder

_CYRILLIC = str.maketrans("abcdefghijklmnopqrstuvwxyz", "абсдефгхийклмнопярстувшжыз")
_PLACE_OR_WORD = re.compile(r"(\{\w+\})|[A-Za-z]+")
_FONT_NAME = re.compile("Source (?:Sans|Serif) Pro")
GAME = {
    "wardenpress.yaml": "language: ru\npapers: [letter]\nbooklet: true",
    "content/index.md": """
        | d2 | Зверь |
        | -- | ----- |
        | 1  | Волк  |
        | 2  | Лиса  |

        > [!note]
        > Тихо.

        !!! warning
            Громко.

        ![[погода]]
    """,
    "content/лес/тропа.md": "# Тропа\n\nСмотри ((/погода)).",
    "content/ширма.screen.yaml": "title: Лес\npanels: 1\nblocks: [погода]",
    "content/journey.yaml": """
        title: Путь
        kind: hexcrawl
        watches: [День, Ночь]
        actions: {идти: {steps: [move: 1, roll: погода]}}
    """,
    "tables/погода.yaml": """
        roll: d4
        modifier: [0, 1]
        choice: сезон
        columns: [Лето, Зима]
        rows: {1-2: [Ясно, Снег], 3+: [Дождь, Буря]}
        streak: {result: Буря, times: 2, becomes: Ураган}
    """,
}
WORDS = """() => [document.title, document.body.innerText,
    ...[...document.querySelectorAll("option")].map((each) => each.text),
    ...["aria-label", "title", "placeholder", "alt"].flatMap((name) =>
        [...document.querySelectorAll(`[${name}]`)].map((each) => each.getAttribute(name)))
].join(" ")"""
SETTLED = """async () => {
    await document.fonts.ready;
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
}"""
CUT_OFF = """() => [...document.querySelectorAll("html, body *")].filter((each) => {
    const style = getComputedStyle(each);
    if (each.clientWidth <= 1 || /auto|scroll/.test(style.overflowX)) return false;
    if (each.matches("button")) {
        const text = new Range();
        text.selectNodeContents(each);
        return text.getBoundingClientRect().width > each.offsetWidth + 1;
    }
    if (!each.placeholder) {
        const hides = style.overflowX !== "visible" || each.matches("html");
        return hides && each.scrollWidth > each.clientWidth + 1;
    }
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.font = `${style.fontSize} ${style.fontFamily}`;
    const room = each.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    return pen.measureText(each.placeholder).width > room;
}).map((each) => each.outerHTML.slice(0, 150))"""


def made_up(text):
    def word(match):
        return match[1] or (match[0] + match[0][: len(match[0]) // 3]).lower().translate(_CYRILLIC)

    return _PLACE_OR_WORD.sub(word, text)


def english(text):
    """Dice, such as d6, and sizes, such as A4, have one letter."""
    return set(re.findall(r"[A-Za-z]{2,}", text))


@pytest.fixture(scope="module")
def translated(tmp_path_factory, pdfs):
    strings = {}
    for file in (REPOSITORY / "templates/strings").iterdir():
        strings |= yaml.load(file.read_text("utf-8"), yaml.BaseLoader)
    russian = json.dumps({key: made_up(text) for key, text in strings.items()}, ensure_ascii=False)
    folder = Folder(tmp_path_factory.mktemp("translated"))
    # A PDF with text that is lost or cut off is an error of the build.
    return folder.write(GAME | {"templates/strings/ru.yaml": russian}).build("--strict")


def test_pdfs(translated):
    pdfs = [Pdf(path) for path in translated.glob("print/*.pdf")]
    assert len(pdfs) >= 4
    for pdf in pdfs:
        texts = pdf.text, pdf.reader.metadata.title, *pdf.bookmarks
        assert english(_FONT_NAME.sub("", " ".join(texts))) == set(), pdf.path.name


def test_pages(translated, tab):
    def check(page):
        for width in (1280, 360):
            tab.set_viewport_size({"width": width, "height": 800})
            tab.evaluate(SETTLED)
            assert (english(tab.evaluate(WORDS)), tab.evaluate(CUT_OFF)) == (set(), []), page

    for page in sorted(translated.rglob("*.html")):
        tab.goto(page.as_uri())
        check(page.name)
    tab.goto((translated / "index.html").as_uri())
    for name in ("More for ", "Odds for ", "Roll "):
        tab.get_by_role("button", name=made_up(name)).last.click()
    tab.get_by_role("status").locator(".text").first.wait_for()
    check("after a roll")
    tab.get_by_role("button", name=made_up("Log")).first.click()
    check("with the log open")
