"""Inserts, grouped rows and the players' side, in real PDFs."""

import pytest
from paper import INSERTS, Pdf, screen_of


@pytest.fixture
def fen(project):
    return project(INSERTS)


def test_each_option_has_a_page_with_only_its_own_results(fen):
    output = fen.build()
    pdf = Pdf(output / "print/gm-inserts-a5.pdf")
    woods, swamp = pdf.texts
    assert pdf.misprints() == []
    assert "Woods" in woods and "Swamp" not in woods
    assert all(each in woods for each in ("Acorns", "Acorns Food", "Boar", "Stoat", "Signs"))
    assert not any(each in woods for each in ("Bubbles", "Ghoul", "Creatures"))
    assert all(each in swamp for each in ("Bubbles", "Ghoul 6 HP", "Mood (panel 2)"))
    # Every row leads to Mood, which the screen has.
    assert "Acorns" not in swamp and "Angry" not in woods + swamp
    first, second, players = Pdf(output / "print/gm-screen-a5.pdf").texts
    assert "Signs (insert)" in first and "Creatures (insert)" in first
    assert "Players’ side" in players and "Players’ side" not in first + second


def test_the_command_prints_a_row_that_says_more_than_which_table_to_roll(fen):
    fen.write(
        {"tables/pace.yaml": "choice: terrain\nrows: {Woods: Slow and ((mood)), Swamp: Wade}"}
    )
    woods, swamp = screen_of(fen, "pace", "--inserts", "Terrain").texts
    assert "Slow and" in woods and "Angry" in woods and "Wade" not in woods
    assert "Wade" in swamp and "Angry" not in swamp


def test_a_section_has_its_embedded_tables_cut_down(fen):
    fen.write({"content/ways.md": "# Ways\n\nLook about.\n\n![[signs]]"})
    woods, swamp = screen_of(fen, "ways.md", "--inserts", "terrain").texts
    assert "Look about" in woods and "Acorns" in woods and "Bubbles" not in woods
    assert "Look about" in swamp and "Bubbles" in swamp


def test_a_secret_column_is_on_the_wardens_inserts_alone(fen):
    signs = INSERTS["tables/signs.yaml"] + "secret: [Swamp]\n"
    only_inserts = "papers: a5\ninserts: {for: terrain, blocks: [signs]}"
    output = fen.write({"tables/signs.yaml": signs, "content/gm.screen.yaml": only_inserts}).build()
    assert [each.name for each in output.glob("print/*.pdf")] == ["gm-inserts-a5.pdf"]
    (players,) = Pdf(output / "print/gm-inserts-a5.pdf").texts
    assert "Acorns" in players and "Bubbles" not in players and "Swamp" not in players
    woods, swamp = Pdf(fen.root / "output-warden/print/gm-inserts-a5.pdf").texts
    assert "Bubbles" in swamp and "Secret" in swamp and "Secret" not in woods


def test_a_secret_table_keeps_the_inserts_from_the_players(fen):
    fen.write({"tables/signs.yaml": INSERTS["tables/signs.yaml"] + "secret: true\n"})
    output = fen.build("--no-pdf")
    assert not (output / "gm-screen.html").exists()
    assert "Bubbles" in (fen.root / "output-warden/gm-screen.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("inserts", "words"),
    [
        ("{for: terain, blocks: [signs]}", "Did you mean terrain?"),
        ("{for: terrain, blocks: [mood]}", "Add choice: terrain"),
        ("{for: terrain, blocks: [sings]}", "Did you mean signs?"),
        ("{blocks: [signs]}", "'for' is missing"),
        ("{for: terrain}", "'blocks' is missing"),
    ],
)
def test_a_fault_in_the_inserts_is_explained(fen, inserts, words):
    result = fen.write({"content/gm.screen.yaml": f"title: GM\ninserts: {inserts}"}).run("check")
    assert result.exit_code == 1
    assert "gm.screen.yaml:2" in result.output and words in result.output


def test_an_insert_that_overflows_is_named(fen):
    rows = "".join(f"- [Twig, {'Reeds and rushes ' * 9}]\n" for _ in range(30))
    fen.write({"tables/long.yaml": f"choice: terrain\ncolumns: [Woods, Swamp]\nrows:\n{rows}"})
    result = fen.run("screen", "long", "--inserts", "terrain", "--paper", "4x6")
    assert result.exit_code == 1
    assert "'long' does not fit on the Swamp insert" in result.output


def test_groups_are_headed_above_their_first_rows(fen):
    rows = "roll: d6\nrows: {1-2: Rain, 3: Hail, 4-5: Wolves, 6: Bears}\n"
    fen.write({"tables/day.yaml": rows + "groups: {Beasts: 4–5, Skies: rain}"})
    pdf = screen_of(fen, "day")
    tops = [pdf.word(each)["top"] for each in ("Skies", "Rain", "Hail", "Beasts", "Wolves")]
    assert tops == sorted(set(tops))
    assert pdf.word("Wolves")["top"] == pytest.approx(pdf.word("4–5")["top"], abs=1)
    result = fen.write({"tables/day.yaml": rows + "groups: {Beasts: 4}"}).run("check")
    assert "day.yaml:3" in result.output and "no row is named '4'" in result.output
