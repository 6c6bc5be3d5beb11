import shutil

import pytest
from playwright.sync_api import expect

from wardenpress import limits

SITE = {
    "content/index.md": "# Home\n",
    "content/far away/é.md": "# Far\n\n![[loot]]\n",
    "tables/loot.yaml": "rows: [Coins, ((gems))]\n",
    "tables/gems.yaml": "rows: [Opal, Opal]\n",
}
SAVED = "Saved for offline use"
FAR = "far%20away/%C3%A9.html"


@pytest.fixture
def saved(visit):
    """Call it with a site's address, to visit its home page and wait until it is saved."""

    def save(root):
        reader = visit(root).open("")
        expect(reader.tab.get_by_text(SAVED, exact=True)).to_be_visible(timeout=20_000)
        return reader

    return save


@pytest.fixture
def unplug(monkeypatch):
    """Makes the host drop every connection, which the worker cannot tell from having no signal."""
    handler = "http.server.SimpleHTTPRequestHandler.do_GET"
    return lambda: monkeypatch.setattr(handler, lambda _: None)


def test_after_one_visit_all_of_it_works_offline(project, host, saved, unplug):
    reader = saved(host(project(SITE).build("--no-pdf")))
    unplug()
    assert reader.open(f"{FAR}?seed=1").roll("Loot", 2) == "Opal"
    reader.open("").searchbox.fill("opal")
    expect(reader.found).to_contain_text("Gems")
    paper = reader.open("my-screen.html#blocks=loot").tab.locator(".leaf")
    expect(paper).to_contain_text("Coins", timeout=20_000)


def test_a_redeploy_shows_on_reload_and_is_saved_too(project, host, saved, unplug):
    folder = project(SITE)
    reader = saved(host(folder.build("--no-pdf")))
    assert reader.open(FAR).roll("Loot", 1) == "Coins"
    # The test host tells versions apart by the second.
    reader.tab.wait_for_timeout(1_000)
    folder.write({"tables/loot.yaml": "rows: [Pearls, Rags]", "content/new.md": "# New\n"})
    folder.build("--no-pdf")
    reader.tab.reload()
    expect(reader.tab.get_by_role("cell", name="Pearls")).to_be_visible()
    assert reader.roll("Loot", 1) == "Pearls"
    reader.tab.evaluate("""async () => {
        const registration = await (await navigator.serviceWorker.ready).update();
        while (registration.installing) await new Promise((wake) => setTimeout(wake, 20));
    }""")
    unplug()
    expect(reader.open("new.html").tab.get_by_role("heading", level=1)).to_have_text("New")


def test_sites_on_one_host_keep_their_own_copies(project, host, saved, unplug):
    both = project({}).root
    for name in ("One", "Two"):
        shutil.copytree(project({"content/index.md": f"# {name}\n"}).build("--no-pdf"), both / name)
    root = host(both)
    readers = {name: saved(f"{root}{name}/") for name in ("One", "Two")}
    unplug()
    for name, reader in readers.items():
        expect(reader.open("index.html").tab.get_by_role("heading", level=1)).to_have_text(name)


def test_a_large_site_is_saved_only_when_asked(project, host, visit, unplug, monkeypatch):
    monkeypatch.setattr(limits, "FILES_SAVED_UNASKED", 5)
    reader = visit(host(project(SITE).build("--no-pdf"))).open("")
    reader.button("Save the whole site for offline use").click()
    expect(reader.tab.get_by_text(SAVED, exact=True)).to_be_visible(timeout=20_000)
    unplug()
    assert reader.open(FAR).roll("Loot", 1) == "Coins"


def test_the_manifest_has_what_installing_needs(game, host, visit):
    reader = visit(host(game.output)).open()
    manifest, start, widths = reader.tab.evaluate("""async () => {
        const address = document.querySelector("link[rel=manifest]").href;
        const manifest = await (await fetch(address)).json();
        const widths = manifest.icons.map(async ({src}) => {
            const picture = await (await fetch(new URL(src, address))).blob();
            return (await createImageBitmap(picture)).width;
        });
        return [manifest, new URL(manifest.start_url, address).href, await Promise.all(widths)];
    }""")
    assert (manifest["name"], manifest["display"]) == ("Fenland", "standalone")
    assert (start, set(widths)) == (f"{reader.root}index.html", {192, 512})
