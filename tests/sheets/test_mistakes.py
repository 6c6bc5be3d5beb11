import pytest
from sheets.sheet_support import GAME, with_sheet


@pytest.mark.parametrize(
    ("sheet", "code"),
    [
        ("{parti: 3}", "unknown-key"),
        ("{party: 13}", "bad-value"),
        ("{days: 0}", "bad-value"),
        ("{tracks: {Scurvy: []}}", "bad-value"),
        ("{each_day: {Wind: {roll: wnd}}}", "unknown-table"),
        ("{each_day: {Wind: {roll: cargo}}}", "bad-value"),
        ("{each_day: {Wind: {roll: 2d6}}}", "bad-value"),
        ("{each_watch: {Seen: {at_night: {Dark: sighting}}}}", "missing-key"),
        ("{procedure: {Dawn: Roll ((wnd))}}", "unknown-table"),
        (f"{{tracks: {{{', '.join(f'T{n}: 1' for n in range(11))}}}}}", "too-large"),
    ],
)
def test_a_fault_in_the_file_has_its_line_and_stops_the_sheet(project, tmp_path, sheet, code):
    folder = project(with_sheet(sheet))
    found = [(each["code"], each["file"], each["line"]) for each in folder.problems()]
    assert found == [(code, "content/sea/journey.yaml", 20)]
    assert folder.run("sheet", "sea/journey", "-o", tmp_path / "a.pdf").exit_code == 1


def test_a_fault_in_a_table_that_is_rolled_stops_the_sheet(project, tmp_path):
    folder = project(GAME | {"tables/sea/cargo.yaml": "{roll: d6, rows: {1-4: furs}}"})
    result = folder.run("sheet", "sea/journey", "--preroll", "-o", tmp_path / "a.pdf")
    assert result.exit_code == 1 and "gap" in result.output


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["sea/jorney"], "Did you mean sea/journey?"),
        (["sea", "--preroll", "--season", "Wett"], "Did you mean Wet?"),
        (["sea", "--preroll", "--set", "coast=West"], "coast has no option"),
        (["sea", "--seed", "1"], "--preroll"),
        (["sea", "--paper", "b5"], "not a paper size"),
    ],
)
def test_a_wrong_call_says_what_would_do(project, tmp_path, arguments, message):
    result = project(GAME).run("sheet", *arguments, "-o", tmp_path / "a.pdf")
    assert result.exit_code == 2 and message in result.output
