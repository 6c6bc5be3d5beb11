import re

import pytest
from sheets.sheet_support import GAME, print_sheet, text_of, with_sheet


@pytest.fixture
def prerolled(tmp_path):
    def text(folder, journey, *arguments):
        with print_sheet(folder, tmp_path / "a.pdf", journey, "--preroll", *arguments) as pdf:
            return text_of(pdf)

    return text


def test_the_same_seed_gives_the_same_file_and_another_seed_does_not(project, tmp_path):
    folder = project(GAME)
    for name, seed in (("a", "7"), ("b", "7"), ("c", "8")):
        print_sheet(
            folder, tmp_path / f"{name}.pdf", "sea/journey", "--preroll", "--seed", seed
        ).close()
    assert (tmp_path / "a.pdf").read_bytes() == (tmp_path / "b.pdf").read_bytes()
    assert (tmp_path / "a.pdf").read_bytes() != (tmp_path / "c.pdf").read_bytes()


def test_a_new_seed_is_printed_and_repeats_the_rolls_on_other_paper(project, prerolled):
    folder = project(GAME)
    first = prerolled(folder, "sea/journey")
    seed = re.search(r"Replay code: (\d+)", first)[1]
    again = prerolled(folder, "sea/journey", "--seed", seed, "--paper", "a5")
    rolls = [re.findall(r"(\d) ?(Calm|Breeze|Sail|Reef)", text) for text in (first, again)]
    assert len(rolls[0]) == 30 and rolls[0] == rolls[1]


def test_streaks_choices_and_follow_up_rolls_are_made(project, prerolled):
    options = ("--seed", 1, "--season", "wet", "--set", "coast=south", "--days", 12)
    text = prerolled(project(GAME), "sea/journey", *options)
    assert re.findall("Gale|Typhoon", text) == ["Gale", *["Typhoon"] * 11]
    assert "Season: Wet" in text and "Coast: South" in text
    assert len(re.findall(r"[12] ?Sail\. [2-8] oars, with pepper|[34] ?Reef\. Go", text)) == 24


@pytest.mark.parametrize(
    ("reference", "after_sail", "after_reef"),
    [
        ("sighting:anchored", "", "Then: No result"),
        ("sighting:blind", "", r"Then: Sail\. \d oars, with furs"),
        ("wind.Dry", r"\d ?Then: (Calm|Breeze)", r"\d ?Then: (Calm|Breeze)"),
    ],
)
def test_what_a_night_watch_adds(project, prerolled, reference, after_sail, after_reef):
    column = f'{{roll: sighting, at_night: {{Then: "{reference}"}}}}'
    text = prerolled(project(with_sheet(f"{{each_watch: {{Seen: {column}}}}}")), "sea", "--seed", 1)
    sails = re.findall(rf"Dog \d ?Sail\. \d oars, with furs ?{after_sail}", text)
    reefs = re.findall(rf"Dog \d ?Reef\. Go round {after_reef}", text)
    assert sails and reefs and len(sails) + len(reefs) == 10
    assert text.count("Then:") == len(reefs) + (len(sails) if after_sail else 0)


def test_a_shipped_sheet_follows_its_tables(shipped, prerolled):
    text = prerolled(shipped, "bdp/journey", "--seed", 6, "--season", "Winter", "--days", 25)
    log = text.partition(" Log ")[2]
    weather = re.findall(r"(\d) ?(Nice|Unpleasant|Terrible|Catastrophic)", log)
    assert len(weather) == 25 and "Catastrophic" in log
    for (before, _), (die, name) in zip([("1", ""), *weather], weather, strict=False):
        worst = "Catastrophic" if before in "56" else "Terrible"
        assert name == ("Nice" if die == "1" else worst if die in "56" else "Unpleasant")
    lost = r"[12] ?Lost|3 ?Trails: On course Wilderness: Lost|[456] ?On course"
    assert len(re.findall(lost, log)) == 75
    assert log.count("Encounter.") == log.count("surprised") > 0


def test_the_build_has_a_sheet_for_each_season_or_else_one(project):
    timeless = {
        "content/road/journey.yaml": """
            kind: hexcrawl
            watches: [Day]
            actions: {walk: {steps: {move: 1}}}
        """,
        "wardenpress.yaml": "papers: [a4]",
    }
    output = project(GAME | timeless).build()
    assert sorted(path.name for path in (output / "print").iterdir()) == [
        "road-journey-sheet-a4.pdf",
        "road-journey-sheet-prerolled-a4.pdf",
        "sea-journey-sheet-a4.pdf",
        "sea-journey-sheet-prerolled-dry-a4.pdf",
        "sea-journey-sheet-prerolled-wet-a4.pdf",
    ]


def test_a_row_of_several_rolls_gives_each_a_line_unless_it_is_short(project, tmp_path):
    tables = {
        "tables/sea/sighting.yaml": "rows: ['A ship: ((ship))']",
        "tables/sea/ship.yaml": """
            choice: coast
            columns: [Crew, Flag, Mood]
            rows: {North: [((crew)), ((flag)), ((mood))]}
        """,
        "tables/sea/crew.yaml": "{columns: [Who, Arms, Doing], rows: [[Monks, Staves, Singing]]}",
        "tables/sea/flag.yaml": "rows: [Red]",
        "tables/sea/mood.yaml": "rows: [Wary]",
    }
    options = ("--preroll", "--seed", "tide", "--days", 30)
    pdf = print_sheet(project(GAME | tables), tmp_path / "a.pdf", "sea", *options)
    assert text_of(pdf).count("A ship: Monks. Staves. Singing Red · Wary") == 60
    tops = {word["text"]: word["top"] for word in pdf.pages[0].extract_words()}
    assert tops["Singing"] < tops["Red"] == tops["Wary"]
    assert "Replay code tide" in pdf.pages[1].extract_text()


def test_the_last_day_is_drawn_back_from_a_page_of_its_own(project, tmp_path):
    wordy = {"tables/sea/sighting.yaml": f"rows: [{'A long grey swell rolls by. ' * 3}]"}
    folder = project(GAME | wordy)

    def days_by_page(days):
        options = ("--preroll", "--seed", "1", "--days", days)
        with print_sheet(folder, tmp_path / "a.pdf", "sea", *options) as pdf:
            return [page.extract_text().count("Forenoon") for page in pdf.pages]

    first, second, *_ = days_by_page(24)
    days = first + second + 1
    drawn_back = days_by_page(days)
    assert (len(drawn_back), sum(drawn_back)) == (2, days)
