"""Sites that were written for Jekyll, MkDocs, Hugo, Docusaurus or Obsidian."""

import pytest
from pages.reading import html_of
from pages.test_links import tree

from wardenpress.pipeline.project import open_project
from wardenpress.read.page.file import read_page


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("{{ site.title }}", "{{ site.title }} is left out"),
        ("{% assign a = b | size %}", "assign a"),
        ("{% if false %}\nGone\n{% endif %}", "as far as line 3"),
        ("{{< youtube abc >}}", "youtube abc"),
        ('--8<-- "more.md"', "more.md"),
        ("```dataview\nLIST\n```", "dataview block is left out"),
        ("```dataviewjs\ndv.list()\n```", "dataviewjs block is left out"),
        ("HP `= this.hp`", "`= this.hp` is left out"),
        ("<% tp.date.now() %>", "is left out"),
        ("`dice: [[Rumours]]`", "cannot be rolled"),
        ("Made on {{date}}", "is not filled in"),
        ("{{note\nOpen", "never closed"),
        ("Roll ((weather) now", "'((weather) now' opens a roll"),
        ("---\n\nIntro: read this first\n\n---", "'Intro: read this first' is read as front"),
        ("---\n# Chapter\n---", "'# Chapter' is read as front"),
        ("---\ntitle: A\n\nText", "never closed"),
        ("*[HP]: Hit points", "never uses HP"),
        ("<!-- a\n\nOpen\n\n<!-- b -->", "up to line 5"),
        ("%%a\n\nOpen %%b\n\nOpen", "up to line 3"),
        ("<style>\np { /* a */ top: 5%% }\n</style>", "<style> is left out"),
        ("Roll d%% now", "after a number"),
        ("A 100%% sure thing", "after a number"),
        ("---\ntitle: A\n---\n```\n{% comment %}a{% endcomment %}\n```", "even in code"),
        ("> " * 31 + "deep", "30 deep"),
        ("- " * 31 + "deep", "30 deep"),
    ],
)
def test_what_cannot_be_shown_is_reported(text, said):
    (problem,) = read_page("content/page.md", text).summary.problems
    assert said in problem.message


@pytest.mark.parametrize(
    "text",
    [
        *("> " * 30 + "deep", "- " * 30 + "deep", "> - " * 15 + "deep", "((1 + 2) * 3) \\((a"),
        *(
            "---\nType: Old mill\n---\nText",
            "## A {#a}\n{# of players} 50%%%note%%",
            "`((` `%%`",
            "a { /* b */ c } {#}",
            "Draft: yes\nThe army takes you.",
        ),
    ],
)
def test_a_sound_page_has_no_warning(text):
    assert read_page("content/page.md", text).summary.problems == ()


def test_a_jekyll_template_does_not_replace_the_sites_own_page(project):
    template = "---\nlayout: default\n---\n<h1>{{ site.title }}</h1>"
    files = {"content/404.html": template, "content/index.html": template, "content/a.html": "<p>"}
    folder = project(files | {"wardenpress.yaml": "copy: a.html"})
    assert [each["file"] for each in folder.problems()] == list(files)[:2]
    output = folder.build("--no-pdf")
    assert "site.title" not in "".join((output / n).read_text() for n in ("404.html", "index.html"))
    assert (output / "a.html").read_text() == "<p>"


def test_links_find_a_post_or_a_note_in_another_folder(project):
    links = "[a]({{ site.baseurl }}/{% post_url 2020-01-02-fog %}) [b](Deep.md#^9xk2ab)"
    folder = project(
        {
            "content/a/page.md": f'{links} [c]({{{{< ref "Deep" >}}}})',
            "content/news/_posts/2020-01-02-fog.md": "Fog",
            "content/b/c/Deep.md": "Text ^9xk2ab",
        }
    )
    assert folder.problems() == []
    html = (folder.build("--no-pdf") / "a/page.html").read_text()
    assert '2020-01-02-fog.html">a<' in html
    assert '9xk2ab">b<' in html


def test_hugos_addresses_redirect_and_obsidians_names_do_not(project):
    files = {
        "content/a/b.md": '+++\nurl = "/new/"\naliases = ["/old", "near", "../up.html"]\n+++',
        "content/c.md": "---\nurl: https://example.com/c\naliases: [Sea, HP/STR, /was/]\n---",
    }
    redirects = open_project(project(files).root).catalog.redirects()
    folders = [each.file.removesuffix("/index.html") for each in redirects]
    assert folders == ["new", "old", "a/near", "up.html", "was"]


@pytest.mark.parametrize("file", ["mkdocs.yml", "content/mkdocs.yml"])
def test_mkdocs_nav_gives_the_tree(project, file):
    settings = """
        markdown_extensions:
          - pymdownx.emoji: {emoji_index: !!python/name:material.extensions.emoji.twemoji ''}
        nav:
          - Home: index.md
          - Start here: z.md
          - The rules: [rules/index.md, rules/y.md, rules/x.md]
          - Tools: [b.md, {Source: 'https://example.com'}, a.md]
    """
    names = ("index", "a", "b", "c", "z", "rules/index", "rules/x", "rules/y")
    folder = project({file: settings, **{f"content/{name}.md": "Text" for name in names}})
    assert tree(open_project(folder.root).catalog) == [
        *("Start here", ("The rules", ["Y", "X"]), ("Tools", ["B", "A"]), "C")
    ]
    assert folder.problems() == []
    output = folder.build("--no-pdf")
    assert "b.html" in (output / "tools/index.html").read_text()
    assert not (output / "mkdocs.yml").exists()


def test_a_faulty_pattern_is_reported_and_the_others_hold(project):
    folder = project({"mkdocs.yml": "draft_docs: |\n  [z-a]\n  a.md", "content/a.md": "Text"})
    assert [each["code"] for each in folder.problems()] == ["bad-value"]
    assert open_project(folder.root).catalog.pages() == ()


def test_an_mdx_page_keeps_its_text():
    text = "import Tabs from './tabs';\n\n# Fog\n\n<Tabs on={a}>\nThick {/* no */}fog\n</Tabs>"
    source = read_page("content/fog.mdx", text)
    assert [each.text for each in source.page.sections()] == ["Thick fog"]
    assert [(each.code, each.line) for each in source.summary.problems] == [("left-out", 5)]


def test_toml_and_json_front_matter_give_settings():
    for front in ('+++\ntitle = "Fog"\nweight = 2\n+++', '{\n"title": "Fog", "weight": 2\n}'):
        page = read_page("content/a.md", f"{front}\nText").summary.page
        assert (page.title, page.order) == ("Fog", "2")
        assert html_of(f"{front}\nText") == "<p>Text</p>"
