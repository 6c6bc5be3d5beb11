from paper import Pdf, table

PAGE = "# Fen\n\n#### Too deep\n\nEels.\n\n![[finds]]"


def tags_in(tag):
    yield tag
    for kid in (each.get_object() for each in tag["/K"]):
        if isinstance(kid, dict) and "/S" in kid:
            yield from tags_in(kid)


def test_headings_skip_no_level_and_every_figure_is_described(project):
    files = {
        "content/fen.md": PAGE,
        "tables/finds.yaml": table("Finds", ["Eels", "A bell"]),
        "content/a.screen.yaml": "papers: a5\npanels: 1\nblocks: [fen.md]",
    }
    root = Pdf(project(files).build() / "print/a-screen-a5.pdf").reader.root_object
    tags = list(tags_in(root["/StructTreeRoot"]["/K"][0].get_object()))
    assert [tag["/S"] for tag in tags if tag["/S"].startswith("/H")] == ["/H1", "/H2", "/H3"]
    assert not [tag for tag in tags if tag["/S"] == "/Figure" and "/Alt" not in tag]
    assert b"pdfuaid" in root["/Metadata"].get_data()
