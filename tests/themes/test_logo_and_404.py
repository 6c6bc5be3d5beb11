from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4"><path d="M1 1h2v2H1z" {}/></svg>'
THEMES = "logo: {}\nrule_sets: {{dark: {{title: Dark, theme: grimoire}}}}"


def png(colour):
    picture = Image.new("RGBA", (40, 40))
    picture.paste(colour, (10, 10, 30, 30))
    picture.save(file := BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "logo"),
    [("a.png", png("white")), ("a.png", png("black"))]
    + [("a.svg", SVG.format(paint)) for paint in ('style="fill:#FFF"', "")],
    ids=["white png", "black png", "white svg", "black svg"],
)
def test_a_logo_stands_out_on_a_light_bar_and_a_dark_one(project, tab, name, logo):
    pages = {"content/index.md": "# Home", "content/dark/index.md": "# Dark"}
    files = {"wardenpress.yaml": THEMES.format(name), f"content/{name}": logo, **pages}
    output = project(files).build("--no-pdf")
    for page, scheme in (("index", "light"), ("index", "dark"), ("dark/index", "light")):
        tab.emulate_media(color_scheme=scheme)
        tab.goto((output / f"{page}.html").as_uri())
        shot = Image.open(BytesIO(tab.locator(".brand img").screenshot())).convert("L")
        assert abs(shot.getpixel((14, 14)) - shot.getpixel((3, 14))) > 150, (page, scheme)


def test_the_404_page_has_the_theme_and_its_fonts_at_any_depth(project, host, tab):
    files = {"wardenpress.yaml": "theme: grimoire", "content/index.md": "# Home"}
    output = project(files).build("--no-pdf")
    root = host(output)
    tab.route("**/gone", lambda route: route.fulfill(status=404, path=output / "404.html"))
    tab.goto(f"{root}a/b/gone")
    expect(tab.locator("body")).to_have_css("background-color", "rgb(250, 244, 230)")
    tab.wait_for_function("[...document.fonts].some((font) => font.status === 'loaded')")
