import pytest
from PIL import Image

from wardenpress.pipeline.project import open_project


@pytest.mark.parametrize(
    "typed",
    [
        "images/my logo.png",
        r"images\My Logo.png",
        r".\content\Images\My%20Logo.PNG",
        "/images/My Logo.png",
    ],
)
def test_a_logo_is_found_however_a_link_may_spell_it(project, typed):
    folder = project({"wardenpress.yaml": f"logo: {typed}", "content/images/My Logo.png": ""})
    Image.new("RGB", (4, 4), "blue").save(folder.root / "content/images/My Logo.png")
    output = folder.build("--no-pdf", "--strict")
    assert 'href="images/My%20Logo.png"' in (output / "index.html").read_text("utf-8")
    with Image.open(output / "wardenpress/icon-192.png") as icon:
        assert icon.getpixel((96, 96)) == (0, 0, 255)


def test_a_missing_logo_is_reported(project):
    (problem,) = project({"wardenpress.yaml": "logo: lgo.png", "content/logo.png": ""}).problems()
    assert "Did you mean logo.png?" in problem["message"]


@pytest.mark.parametrize(
    ("file", "text", "hint"),
    [
        ("templates/strings/fr.yaml", "roller.rol: Lancer", "roller.roll?"),
        ("templates/strings/fr.yaml", "roler.roll: Lancer", "roller.roll?"),
        ("templates/strings/fr.yaml", "site.back_home: Retour à {titre}", "{title}?"),
        ("templates/strings/fr.yaml", "site.back_home: Retour à {{ title }}", "{title}?"),
        ("templates/strings/fr.yaml", "roller.roll: Lancer {name}", "no places"),
        ("wardenpress.yaml", "strings: {site.panel: 'Volet {numéro}'}", "{number}?"),
    ],
)
def test_a_mistyped_name_or_place_is_a_warning(project, file, text, hint):
    (problem,) = project({file: text}).problems()
    assert (problem["file"], problem["severity"]) == (file, "warning")
    assert hint in problem["message"]


def test_a_project_may_have_strings_and_places_of_its_own(project):
    strings = "fen.thanks: Thanks, {name}\nsite.made_with: Made in {year}"
    footer = "{{ say('fen.' ~ 'thanks', name='Al') }} {{ say('site.made_with', year=1) }}"
    files = {"templates/strings/fen.yaml": strings, "templates/footer.html": footer}
    assert project(files).problems() == []


@pytest.mark.parametrize(
    ("language", "names", "winner"),
    [
        ("fr", "de fr it site words", "fr"),
        ("fr-CA", "fr it", "fr"),
        ("pt-BR", "pt pt-BR pt-PT", "pt-BR"),
        ("pt-BR", "pt_br pt", "pt_br"),
        ("pt", "pt pt-BR", "pt"),
        ("fr", "fr/site it/site", "fr/site"),
        ("en", "fr", "fr"),
        ("en", "gm site", "gm"),
    ],
)
def test_the_file_for_the_language_wins(project, language, names, winner):
    files = {f"templates/strings/{name}.yaml": f"roller.roll: {name}" for name in names.split()}
    opened = open_project(project({"wardenpress.yaml": f"language: {language}", **files}).root)
    assert (opened.theme.say("roller.roll"), opened.problems) == (winner, [])


def test_another_language_does_not_fill_a_translations_gaps(project):
    files = {
        "templates/strings/fr.yaml": "log.undo: Annuler",
        "templates/strings/it.yaml": "log.copy: Copia",
    }
    folder = project(files)
    assert [each["code"] for each in folder.problems()] == ["guessed"]
    theme = open_project(folder.write({"wardenpress.yaml": "language: fr"}).root).theme
    assert (theme.say("log.undo"), theme.say("log.copy")) == ("Annuler", "Copy")
