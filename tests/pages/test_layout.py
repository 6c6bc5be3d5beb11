import re

import pytest

from wardenpress.read.page.file import read_page

ART = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"/>'
GHOUL = '<img src="g.svg" alt="Ghoul">'


def html_of(project, text):
    output = project({"content/index.md": text, "content/g.svg": ART}).build("--no-pdf")
    return (output / "index.html").read_text().replace("\n", "")


@pytest.mark.parametrize(
    ("text", "html"),
    [
        (
            "![Ghoul](g.svg){.right width=40%}\nIt waits.",
            f'<div class="picture right" style="width: 40%">{GHOUL}</div><p>It waits.</p>',
        ),
        (
            "It ![Ghoul](g.svg) {align=left width=2.5in}waits.",
            f'<div class="picture left" style="width: 240px">{GHOUL}</div><p>It  waits.</p>',
        ),
        (
            "Before\n![Ghoul](g.svg){.wide}\nafter",
            f'<p>Before</p><div class="picture wide">{GHOUL}</div><p>after</p>',
        ),
        (
            '![Ghoul](g.svg "A *thin* <one>"){.center}',
            f'center">{GHOUL}<p class="caption">A <em>thin</em> &lt;one&gt;</p></div>',
        ),
        ('![Ghoul](g.svg){caption="Thin"}', f'center">{GHOUL}<p class="caption">Thin</p></div>'),
        ("![Ghoul](g.svg)\n{: .full }", f'<div class="picture full">{GHOUL}</div>'),
        ("[![Ghoul](g.svg)](https://example.org){.left}", f"{GHOUL}</a></div>"),
        (":::statblock Ghoul\nGaunt\nClaws\n:::", "Ghoul</p><p>Gaunt<br>Claws</p></div>"),
        (":::read-aloud\nHush.\n:::", ' read-aloud"><p>Hush.</p></div>'),
        (":::columns\nOne\n:::", '<div class="columns"><p>One</p></div>'),
        ("One\n<!-- page-break -->\nTwo", "<p>One</p><p>Two</p>"),
    ],
)
def test_layout_markup_on_the_site(project, text, html):
    assert html in html_of(project, text)
    assert read_page("content/a.md", text).summary.problems == ()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("![a](a.png){.rigth}", "no place"),
        ("![a](a.png){.left .right}", "both"),
        ("![a](a.png){width=140%}", "no width"),
        ("![a](a.png){height=3cm}", "no 'height'"),
        ("![a](a.png){.full width=3cm}", "no width"),
        ("- ![a](a.png){.full}", "page to itself"),
        ("## A ![a](a.png){.right}", "heading"),
        ("Some words {.right}", "follows no picture"),
        ("Some <!-- page-break --> words", "cannot break"),
        ("> <!-- page-break -->", "cannot break"),
        (":::statblok Ghoul\nText\n:::", "plain callout"),
        (":::statblock Ghoul\nText", "never closed"),
        (":::columns 3\nText\n:::", "two columns"),
    ],
)
def test_what_cannot_be_honoured_is_reported_on_its_line(text, words):
    (problem,) = read_page("content/a.md", f"%%\nsecret\n%%\n\n{text}\n").summary.problems
    assert (problem.code, problem.line, problem.severity) == ("bad-layout", 5, "warning")
    assert words in problem.message


def test_another_tools_classes_and_markup_in_code_pass_quietly():
    text = "![a](a.png){: .img-fluid }\n\n`<!-- page-break -->` and `{.right}`"
    assert read_page("content/a.md", text).summary.problems == ()


def test_the_numbers_down_the_side_of_a_grid_are_row_headers(project):
    grid = "| d6 | 1-3 | 4-6 |\n|-|-|-|\n| 1-3 | Mast | Keel |\n| 4-6 | Gull | Tern |"
    plain = "| d2 | Who | Where |\n|-|-|-|\n| 1 | Eel | Weir |\n| 2 | Pike | Pool |"
    output = project({"content/a.md": f"{grid}\n\nNext.\n\n{plain}"}).build("--no-pdf")
    page = (output / "a.html").read_text("utf-8")
    assert re.findall(r'<th scope="row">(.*?)</th>', page) == ["1-3", "4-6"]
