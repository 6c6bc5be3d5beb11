"""Every word of a page is shown, hidden on purpose, or reported; and nothing hidden gets out."""

import itertools
import random
import re
import zipfile

import pytest
from pages.reading import html_of, render
from pypdf import PdfReader
from support import snapshot

from wardenpress.read.page.file import read_page

# Each @ becomes a word of its own that must be shown, and each $ one that must not.
COMMENTS = [
    *("%%$%%", "%% $ %%", "<!--$-->", "<!-- $ -- $ -->", "<!-- $ <!-- $ --> $ -->"),
    *("{::comment}${:/comment}", "{::comment}${:/}", "{% comment %}${% endcomment %}"),
    "{%- comment -%}${% comment %}${% endcomment %}${%- endcomment -%}",
    *("{% # $ %}", "{# $ #}", "{#$#}", "{/* $ */}", "{{/* $ */}}", "{>>$<<}"),
    *("{{< comment >}}${{< /comment >}}", "{{% comment %}}${{% /comment %}}"),
    *("<span hidden>$<span>$</span>$</span>", '<b style="display: none">$</b>'),
]
WITHIN_COMMENTS = ["$", "$", "$ | $", "$\n$", "$\n\n$", "$\n```\n$", "$ `$` ]] *$", "$\n\n# $\n$"]
SPANS = [
    *("@", "@.", "*@*", "**@ @**", "==@==", "~~@~~", "`@`", "`%%@%%`", "``<!-- @ ` -->``", "<@>"),
    *("[@](page.md)", '[@](page.md "@")', "![@](a.png)", "[[page|@]]", "^[@]", "<b>@</b>", "50% @"),
    *("{@}", "{{ @ }}", "{{ site.@ }}", '{{< note "@" >}}', "{: @ @}", "\\%@", "@ --> @"),
    *('{{< figure src="a.png" caption="@" >}}', "{% include @.html %}"),
]
BLOCKS = [
    *("~", "~\n~", "## ~", "> ~\n> ~", "- ~\n- ~", "1. ~\n   - ~", "- [ ] ~", "@\n: ~", "~\n---"),
    *("> [!note] ~\n> ~", "!!! note\n    ~", '!!!tip "@"\n    ~', ":::tip ~\n~\n:::"),
    *(
        "/// note | @\n~\n///",
        "<div>\n@¬ @\n</div>",
        "<details>\n<summary>@</summary>\n~\n</details>",
    ),
    *("| @ | @ |\n|-|-|\n| ~ | ~ |\n¬\n| ~ | ~ |", "| d2 | @ |\n|-|-|\n| 1 | ~ |\n¬\n| 2 | ~ |"),
    *("¬", "¬\n~", "- ¬\n- ~", "> ¬", "~\n[//]: # ($ ($))", "[comment]: <> ($)", "[$]: #"),
    *("```\n%%@%% <!-- @\n```", "- ```\n  @ %%\n  ```", "> ```\n> @", "[@]: @", "[^@@]: ~"),
    *("***\n\n    @ <!-- $ --> %%$%%", "`@\n@` ¬ `@`", "*[@]: Hit points", "@ $$"),
]
FRONTS = [
    *("", "", "---\ntitle: @ %%$%%\ndescription: <!-- $ --> @ # $\nkey: $\n---\n"),
    *('+++\ntitle = "@"\nkey = "$"\n+++\n', '{\n"title": "@",\n"key": "$"\n}\n'),
    "---\n\n@: @ @\n\n---\n",
]
DRAFTS = [
    *("---\ndraft: true\n---", "---\nDraft: 'Yes'\n---", "---\npublished: false\n---"),
    *("---\ntitle: A: [b\ndraft: true # soon\n---", "---\ntitle: A\ndraft:true\n---"),
    *("---\ndate made: today\ndraft: true\n---", "---\ndraft: true\ndraft: false\n---"),
    *("---\ntitle: A\ndraft: true", "title: A\ndraft: true", "<!-- a -->\n---\ndraft: true\n---"),
    *("+++\ndraft = true\n+++", "+++\ntitle = A\ndraft = true\n+++", '{"draft": true}'),
    *('{\n  "title": "A",\n  "draft": true,\n}', "---\nbuild:\n  render: never\n---"),
    *("---\ndraft: ture\n---", "---\npublishDate: 2999-01-01\n---", "---\ndg-publish: false\n---"),
    *("\ufeff\n---  \ndraft: true\n...", "---js\n{ draft: true }\n---", "---\nheadless: true\n---"),
]


def any_page(seed):
    choose, numbers = random.Random(seed).choice, itertools.count()

    def comment(_=None):
        return re.sub(r"\$", lambda _: choose(WITHIN_COMMENTS), choose(COMMENTS), count=1)

    def spans(_):
        parts = [choose([choose(SPANS), "@" + comment(), comment() + "@"]) for _ in range(2)]
        return " ".join(["@", *parts])

    blocks = [choose(BLOCKS).replace("@@", "n").replace("$$", "¬") for _ in range(5)]
    text = choose(FRONTS) + re.sub("(?<!~)~(?!~)", spans, "\n\n".join(blocks))
    names = {"@": "shown", "$": "hush"}
    text = re.sub("¬", comment, text)
    return re.sub("[@$]", lambda mark: f"{names[mark[0]]}{next(numbers)}x", text)


@pytest.mark.parametrize("first_seed", range(0, 600, 200))
def test_every_word_is_shown_or_reported_and_no_secret_is(first_seed):
    for text in map(any_page, range(first_seed, first_seed + 200)):
        source = read_page("content/page.md", text)
        page = source.page
        output = f"{render(source)} {page.title} {source.summary.page} {source.tables}"
        assert "hush" not in f"{output} {list(page.sections())}", text
        said = " ".join(each.message for each in source.summary.problems)
        assert [w for w in re.findall(r"shown\d+x", text) if w not in output + said] == [], text


def test_no_secret_is_in_any_file_of_a_build_or_an_export(project, pdfs, tmp_path):
    table = "\n\n# hush\n\n| d2 | hush |\n|-|-|\n| 1 | hush |\n| 2 | ![](../hush.png) |"
    folder = project(
        {
            "wardenpress.yaml": "papers: [a4]\nrule_sets: {book: {title: Book, booklet: true}}",
            **{f"content/book/page{seed}.md": any_page(seed).encode() for seed in range(12)},
            **{
                f"content/book/hush{n}.md": (each + table).encode() for n, each in enumerate(DRAFTS)
            },
            "content/book/loot.md": "| d2 | A |\n|-|-|\n| 1 | a%%hush%% |\n| 2 | b |",
            "content/book/art.md": "%%![[hush 2.png]]%%",
            "content/a.md": "---\ndraft: true\nredirect_from: /hush/\n---\n",
            "content/lair/index.md": "+++\ndraft = true\n+++",
            "content/gm/_index.md": "---\ncascade:\n  draft: true\n---",
            "content/b.html": "---\npublished: false\n---\nhush",
            "mkdocs.yml": "draft_docs: |\n  wip/\nexclude_docs: |\n  *.psd",
            "_config.yml": "exclude: [notes.md]",
            **dict.fromkeys(
                (
                    f"content/{name}"
                    for name in (
                        *("hush.png", "hush 2.png", "lair/map.png", "gm/c.md", "_drafts/d.md"),
                        *("e.md.bak", "wip/f.md", "g.psd", "notes.md", "_site/h.html"),
                    )
                ),
                "hush",
            ),
        }
    )
    output = folder.build("--zip")
    for kind in ("json", "foundry", "roll20"):
        assert folder.run("export", "--to", kind, "-o", output / kind).exit_code == 0
    files = snapshot(output)
    with zipfile.ZipFile(output / "site.zip") as packed:
        files |= {f"zip/{name}": packed.read(name) for name in packed.namelist()}
    printed = "".join(p.extract_text() for f in output.rglob("*.pdf") for p in PdfReader(f).pages)
    assert "shown" in printed
    assert "hush" not in printed
    assert [name for name, data in files.items() if b"hush" in name.encode() + data] == []


@pytest.mark.parametrize("front", DRAFTS)
def test_a_draft_is_a_draft_however_it_is_marked(front):
    source = read_page("content/page.md", f"{front}\n\nText")
    assert (source.page, source.summary.is_draft) == (None, True)


def test_the_summary_counts_the_drafts_even_when_nothing_has_changed(project):
    folder = project({"content/a.md": "+++\ndraft = true\n+++", "content/_drafts/b.md": "Text"})
    for _ in range(2):
        assert "Left out 2 drafts." in folder.run("build", "--no-pdf").stdout


def test_a_picture_is_published_once_a_published_page_uses_it(project):
    files = {"content/a.md": "%%![](map.png)%%", "content/b.md": "Text", "content/map.png": b"png"}
    folder = project(files)
    for text, is_there in (("Text", False), ("![[map.png]]", True), ("Text", False)):
        said = folder.write({"content/b.md": text}).run("build", "--no-pdf").stdout
        assert (folder.output / "map.png").exists() == is_there
        assert ("Left out 1 file" in said) != is_there


@pytest.mark.parametrize(
    "rest",
    [
        *("%% hush\n\nhush", "<!-- hush\n\nhush", "{::comment}\nhush", "{/* hush"),
        *("{% comment %}hush", "<div hidden>hush", "%%hush\n\nOpen %%hush%% open"),
        "%%hush and %%hush%%",
    ],
)
def test_a_comment_that_is_never_closed_hides_the_rest_and_is_reported(rest):
    text = f"%%\nhush\n%%\nKept\n\n{rest}"
    assert html_of(text) == "<p>Kept</p>"
    problems = read_page("content/page.md", text).summary.problems
    assert {(each.code, each.line) for each in problems} == {("left-out", 6)}


def test_lines_are_the_authors_after_comments():
    text = (
        "A %%b\nc%% d\n[e](e.md)\n\n| d2 | F |\n|-|-|\n| 1 | g |\n<!--\n| 2 | h |\n-->\n| 2 | ((i |"
    )
    source = read_page("content/page.md", text)
    assert [each.line for each in (*source.summary.citations, *source.summary.problems)] == [3, 11]
    assert [row.line for row in source.tables[0].rows] == [7, 11]


@pytest.mark.parametrize(
    ("text", "is_reported"),
    [
        ("\tAn indented thought %%hush%%", True),
        ("    <!-- hush -->", True),
        ("It`s here %%hush%% and it`s gone. %%other%%", True),
        ("Write `%%hush%%` or `<!-- hush -->`.", False),
        ("```\n%%hush%%\n```", False),
    ],
)
def test_a_comment_that_is_in_code_by_accident_is_hidden_and_reported(text, is_reported):
    source = read_page("content/p.md", f"Text.\n\n{text}\n")
    assert [(p.code, p.line) for p in source.summary.problems] == [("left-out", 3)] * is_reported
    assert ("hush" in render(source)) != is_reported


def test_a_link_to_a_draft_is_told_so_until_it_is_none(project):
    pages = {"content/a.md": "See [[Villain]].", "content/gm/villain.md": "---\ndraft: true\n---"}
    folder = project(pages)
    assert "content/gm/villain.md is a draft" in folder.run("build", "--no-pdf").output
    (folder.root / "content/gm/villain.md").unlink()
    assert "is a draft" not in folder.run("build", "--no-pdf").output
