"""Where each edition goes, what the build says, and how each one reads."""

import json
import shutil
import subprocess

import pytest
from paper import Pdf
from playwright.sync_api import expect
from support import snapshot

PLOT = {"content/index.md": "# Home\n\nOpen.\n\n:::secret\nHush.\n:::"}


def holds(folder, word):
    return any(word.encode() in data for data in snapshot(folder).values())


def test_a_project_without_secrets_has_one_output(project):
    game = project({"content/index.md": "# Home"})
    assert "edition" not in game.run("build", "--no-pdf").output
    assert [each.name for each in game.root.glob("output*")] == ["output"]


@pytest.mark.parametrize(
    ("settings", "options", "written"),
    [
        ("", (), {"output": False, "output-warden": True}),
        ("", ("--edition", "players"), {"output": False}),
        ("", ("--edition", "warden"), {"output-warden": True}),
        ("edition: warden", (), {"output": True}),
        ("edition: warden", ("--edition", "players"), {"output-players": False}),
    ],
)
def test_each_edition_has_its_folder_and_the_build_says_so(project, settings, options, written):
    game = project(PLOT | {"wardenpress.yaml": settings})
    for _ in range(2):
        said = game.run("build", "--no-pdf", *options).output
        assert "1 secret (1 passage)" in said
        assert all(f"{name}/" in said for name in written)
    assert {each.name: holds(each, "Hush") for each in game.root.glob("output*")} == written


def test_the_wardens_edition_is_refused_within_the_players(project):
    game = project(PLOT)
    result = game.run("build", "--no-pdf", "--edition", "warden", "-o", game.output / "gm")
    assert result.exit_code == 2 and not holds(game.output, "Hush")


def test_the_wardens_edition_keeps_out_of_git_and_comes_back_if_deleted(project):
    game = project(PLOT)
    game.build("--no-pdf")
    subprocess.run(["git", "init", "-q"], cwd=game.root, check=True)
    assert b"warden" not in subprocess.check_output(["git", "status", "-s"], cwd=game.root)
    (game.root / "output-warden/index.html").unlink()
    game.build("--no-pdf")
    assert (game.root / "output-warden/index.html").is_file()


def test_check_lists_each_secret_with_its_reason_and_each_problem_once(project):
    game = project(
        {
            "tables/a.yaml": "secret: true\nrows: [Hush]",
            "tables/b.yaml": "rows: [((a))]",
            "content/index.md": "[Gone](gone.md)\n\n> [!secret]\n> [Lost](lost.md)",
        }
    )
    said = game.run("check", "--secrets").output
    assert "tables/a.yaml:1: the table a is secret because it says secret: true" in said
    assert "tables/b.yaml:1: the table b is secret because it rolls a, which is secret" in said
    assert "content/index.md:3: this passage is secret because of [!secret]" in said
    assert [each["line"] for each in game.problems()] == [1, 4]


@pytest.mark.parametrize("value", ["[Truht]", "maybe", '""'])
def test_a_mistyped_secret_stops_the_build(project, value):
    game = project({"tables/a.yaml": f"columns: [Tale, Truth]\nsecret: {value}\nrows: [[a, b]]"})
    assert game.run("build", "--no-pdf").exit_code == 1


@pytest.mark.parametrize("opening", [":::secret", '<div class="secret">', "{{< secret >}}"])
def test_a_secret_that_is_never_closed_takes_the_rest_and_says_so(project, opening):
    game = project({"content/index.md": f"Open.\n\n{opening}\nHush.\n\nHush."})
    assert [(each["code"], each["line"]) for each in game.problems()] == [("left-out", 3)]
    assert not holds(game.build("--no-pdf"), "Hush")


def test_in_a_vault_that_opts_in_the_other_notes_are_secret(project):
    game = project(
        {
            "content/index.md": "Hush.",
            "content/town/inn.md": "---\ndg-publish: true\n---\nBeer. [[Cellar|Stairs]]",
            "content/town/cellar.md": "Hush.",
        }
    )
    output = game.build("--no-pdf", "--strict")
    assert "Beer. Stairs" in (output / "town/inn.html").read_text()
    assert not holds(output, "Hush") and not holds(output, "cellar")


def test_the_players_page_has_no_gaps(project):
    page = """
        1. <span class="secret">Hush</span>
        2. Wake
        3. **<span class="secret">Hush</span>**
        4. Walk[^b] <span class="secret">hush[^a]</span>, then rest.

        [^a]: Hush
        [^b]: Slowly
        """
    html = (project({"content/a.md": page}).build("--no-pdf") / "a.html").read_text()
    assert "<ol><li>Wake</li>\n<li>Walk<sup" in html
    assert 'id="fnref:1">1</a></sup>, then rest.</li>\n</ol>' in html


def test_only_files_that_are_used_or_asked_for_are_copied(project):
    copied = [
        "CNAME",
        ".well-known/a",
        "downloads/b.zip",
        "c.epub",
        "tool.html",
        "art/d.txt",
        "e.woff2",
    ]
    game = project(
        {f"content/{name}": "x" for name in (*copied, "notes.docx", "itch.env", "plot.epub")}
        | {
            "wardenpress.yaml": 'copy: [downloads/, "*.epub"]',
            "content/index.md": "[Tool](tool.html)\n\n:::secret\n[Plot](plot.epub)\n:::",
            "content/tool.html": '<a href="art/d.txt">',
            "templates/styles/site/custom.css": "@font-face { src: url(../e.woff2) }",
        }
    )
    assert "itch.env, notes.docx" in game.run("build", "--no-pdf").output
    sources = snapshot(game.root / "content").keys()
    assert sources & snapshot(game.output).keys() == set(copied)


def test_a_secret_rule_set_and_a_secret_booklet_leave_no_trace(project, pdfs):
    game = project(
        {
            "wardenpress.yaml": """
                papers: [a4]
                rule_sets:
                  book: {booklet: {secret: true, cover: hush.svg}}
                  lair: {title: Hush, booklet: false}
                """,
            "content/book/a.md": "Open.",
            "content/book/hush.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>',
            "content/lair/a.md": "---\nsecret: true\n---\nHush.",
        }
    )
    files = snapshot(game.build())
    assert [name for name in files if "hush" in name or name.startswith(("print", "lair"))] == []
    assert not holds(game.output, "Hush")
    assert "Open." in Pdf(game.root / "output-warden/print/book-booklet-a5.pdf").text


def test_each_secret_is_marked_on_the_site_and_on_paper(project, pdfs, tab):
    game = project(
        {
            "wardenpress.yaml": "papers: [a4]",
            "content/a.md": ':::secret\nOne\n:::\n\nTwo <span class="secret">three</span>\n\n'
            "![[b]]\n\n![[c]]",
            "tables/b.yaml": "secret: true\nrows: [Four]",
            "tables/c.yaml": "columns: [Tale, Truth]\nsecret: [Truth]\nrows: [[Five, Six]]",
            "content/d.screen.yaml": "panels: 1\nblocks: [a.md]",
        }
    )
    game.build()
    tab.goto((game.root / "output-warden/a.html").as_uri())
    expect(tab.get_by_role("main").get_by_text("Secret", exact=True)).to_have_count(4)
    assert Pdf(game.root / "output-warden/print/d-screen-a4.pdf").text.lower().count("secret") == 4
    assert "secret" not in Pdf(game.output / "print/d-screen-a4.pdf").text.lower()


@pytest.mark.parametrize("top", ["# Plot\n---\nsecret: true\n---", "---\nGM only: yes\n---"])
def test_front_matter_that_is_read_as_text_still_keeps_the_page_secret(project, top):
    game = project({"content/a.md": f"{top}\nHush."})
    assert "not in the front matter" in game.run("build", "--no-pdf").output
    assert not holds(game.output, "Hush")


def test_a_secret_leaves_the_output_even_if_the_lists_of_files_are_lost(project):
    game = project(
        {"content/index.md": "Open.", "content/a.md": "Hush.\n\n|d2|x|\n|-|-|\n|1-2|Hush|"}
    )
    game.build("--no-pdf", "--zip")
    shutil.rmtree(game.root / ".wardenpress")
    (game.output / ".wardenpress-files.json").unlink()
    game.write({"content/a.md": "---\nsecret: true\n---\nHush.", "output/mine.html": "<p>Mine"})
    game.build("--no-pdf", "--force")
    assert not holds(game.output, "Hush") and not (game.output / "site.zip").exists()
    assert holds(game.output, "<p>Mine") and holds(game.root / ".wardenpress/edited", "Hush")


def test_a_list_closes_up_round_a_row_that_is_all_secret(project):
    game = project({"tables/a.yaml": 'rows:\n- One\n- <span class="secret">Hush</span>\n- Two'})
    game.run("export", "--to", "json")
    (table,) = json.loads((game.root / "export/json/tables.json").read_text())["tables"]
    assert (table["roll"], [row["text"] for row in table["rows"]]) == ("d2", [["One"], ["Two"]])


def test_a_generator_that_uses_a_secret_field_only_in_a_secret_is_not_listed_as_secret(project):
    text = 'secret: [Lie]\nfields: {A: 9, Lie: Hush}\ntext: Hi <span class="secret">((Lie))</span>'
    said = project({"tables/a.yaml": text}).run("check", "--secrets").output
    assert "the field a.Lie is secret" in said and "the table a" not in said


def test_a_tick_in_a_spreadsheet_makes_an_entry_secret(project):
    game = project({"folk.csv": "Name,HP,Secret\nAnn,2,\nHush,5,x\nBo,1,0"})
    assert game.run("import", game.root / "folk.csv", "--entries", "--strict").exit_code == 0
    game.build("--no-pdf")
    assert holds(game.output, "Bo") and not holds(game.output, "Hush")


def test_results_and_the_menu_mark_what_is_secret(project, tab):
    game = project(
        {
            "content/a.md": "![[tales]]\n\n![[folk]]\n\n![[meet]]",
            "tables/tales.yaml": "columns: [Tale, Gap, Fact]\nsecret: Fact\nrows: [[Up, '', No]]",
            "tables/folk.yaml": "secret: Lie\nfields: {Age: ((1d1)), Lie: Hush}",
            "tables/meet.yaml": "rows: ['A [[Ghoul]]']",
            "tables/foes.yaml": "secret: Bane\nentries: {Ghoul: {HP: 6, Bane: salt}}",
            "content/d.screen.yaml": "secret: true\ntitle: Plot\npanels: 1\nblocks: [tales]",
        }
    )
    game.build("--no-pdf")
    tab.goto((game.root / "output-warden/a.html").as_uri())
    expect(tab.locator(".menu a", has_text="Plot")).to_contain_text("Secret")
    tab.get_by_role("button", name="Roll Tales").click()
    expect(tab.locator(".tray .text")).to_have_text("Up — SecretNo")
    tab.get_by_role("button", name="Roll Folk").click()
    expect(tab.locator(".card dd")).to_have_text(["1", "SecretHush"])
    tab.get_by_role("button", name="Roll Meet").click()
    expect(tab.locator(".tray .short-form")).to_have_text("Ghoul HP 6 SecretBane salt")
