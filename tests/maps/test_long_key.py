import re

from paper import Pdf


def test_a_key_that_is_set_in_batches_has_every_entry_once_in_order_on_full_pages(
    project, pdfs, monkeypatch
):
    monkeypatch.setattr("wardenpress.press.maps.batches._BATCH", 20)
    hexes = [f"{column:02}{row:02}" for column in range(1, 11) for row in range(1, 11)]
    # One entry is longer than a page.
    texts = {at: f"Entry{at}x {'reeds ' * (1500 if at == '0505' else 30)}End{at}x" for at in hexes}
    places = {at: {"text": text} for at, text in texts.items()}
    grid = "  F F F F F F F F F F\n" * 10
    files = {
        "wardenpress.yaml": "papers: [a4]",
        "content/fen.map.yaml": f"grid: |\n{grid}legend: {{F: forest}}\nplaces: {places}",
    }
    pdf = Pdf(project(files).build() / "print/fen-map-a4.pdf")
    assert re.findall(r"Entry(\d+)x", pdf.text) == re.findall(r"End(\d+)x", pdf.text) == hexes
    assert pdf.text.count("Key") == 1
    assert len(pdf.texts) <= 8
