import io

from playwright.sync_api import expect
from pypdf import PdfReader
from support import snapshot

from wardenpress.pipeline.preview.on_request import OnRequest

LOOT, PDF = "tables/loot.yaml", "print/a-screen-a5.pdf"
FILES = {
    LOOT: "rows: [Coins, Gems]",
    "content/a.screen.yaml": "panels: 1\nblocks: [loot]",
    "wardenpress.yaml": "papers: [a5]",
}


def text_of(pdf):
    return "".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages)


def test_a_pdf_is_typeset_from_the_files_as_they_are_now(project, pdfs):
    folder = project(FILES)
    built = (folder.build() / PDF).read_bytes()
    on_request = OnRequest(folder.root, "players", folder.output)
    assert on_request.pdf(PDF).pdf == built
    folder.write({LOOT: "rows: [Coins, Pearls]"})
    fresh = on_request.pdf(PDF).pdf
    assert "Pearls" in text_of(fresh)
    folder.write({"tables/other.yaml": "rows: [Rain]"})
    assert on_request.pdf(PDF).pdf is fresh
    folder.write({LOOT: "roll: d6\nrows: [Coins]"})
    pdf, problems = on_request.pdf(PDF)
    assert pdf is None and [each.code for each in problems] == ["gap"]
    assert on_request.pdf("print/b.pdf") is None
    assert (folder.output / PDF).read_bytes() == built


def test_the_preview_removes_only_a_pdf_that_is_out_of_date(project, serve, pdfs):
    other = {"tables/b.yaml": "rows: [Rain]", "content/b.screen.yaml": "panels: 1\nblocks: [b]"}
    folder = project(FILES | other)
    folder.build()
    serve(folder.write({LOOT: "rows: [Coins, Pearls]"}))
    assert list(snapshot(folder.output / "print")) == ["b-screen-a5.pdf"]


def test_a_booklets_imposed_copy_can_be_asked_for_first(project, pdfs):
    settings = "papers: a4\nrule_sets:\n fen: {title: Fen}"
    folder = project({"wardenpress.yaml": settings, "content/fen/index.md": "# Fen\n\nEels."})
    assert "Eels" in text_of(
        OnRequest(folder.root, "players", folder.output).pdf("print/fen-booklet-imposed-a4.pdf").pdf
    )


def test_links_open_and_the_preview_follows_each_save(project, serve, tab, pdfs):
    folder = project(FILES)
    address = serve(folder)
    tab.set_default_timeout(60_000)
    tab.goto(f"{address}a-screen.html")
    link = tab.locator("a[type='application/pdf']").evaluate("link => link.href")
    assert "Gems" in text_of(tab.request.get(link).body())
    assert not any(PDF.encode() in data for data in snapshot(folder.output).values())

    tab.get_by_role("link", name="Preview").click()
    page = tab.get_by_role("img", name="Page 1")
    first = page.get_attribute("src")
    tab.wait_for_function("document.images[0].naturalWidth > 1000")
    folder.write({"content/a.screen.yaml": "panels: 2\nblocks: [loot]"})
    expect(tab.get_by_role("status")).to_have_text("2 pages", timeout=60_000)
    assert page.get_attribute("src") != first

    folder.write({"content/a.screen.yaml": "panels: 1\nmin_type: 36\nblocks: [loot, loot, loot]"})
    expect(tab.get_by_text("error[overflow]")).to_be_visible(timeout=60_000)
    assert tab.goto(link).status == 422
    expect(tab.get_by_text("error[overflow]")).to_be_visible(timeout=60_000)
