"""A browser that holds what a release stored shows what that release showed, and play goes on."""

import time

import pytest
from release.recordings import RELEASES, without_new_keys
from release.visitor import Visitor

VISITS = [
    pytest.param(release, path.name, id=f"{release.commit}-{path.stem}")
    for release in RELEASES
    for path in sorted(release.recordings.glob("visits/*.json"))
]


def assert_sees(look, arguments, released, step):
    """Looks again for a while, since a page may still be loading or drawing."""
    deadline = time.monotonic() + 10
    while (today := without_new_keys(look(*arguments), released)) != released:
        assert time.monotonic() < deadline, f"Step {step} saw {today}, and not {released}."


@pytest.mark.parametrize(("release", "name"), VISITS)
def test_a_visit_shows_what_the_release_showed(release, name, tab, host, site_of, shipped_site):
    visit = release.recorded(f"visits/{name}")
    site = shipped_site if visit["site"] == "shipped" else site_of(release)
    storage = release.recorded(visit["storage"]) if "storage" in visit else {}
    visitor = Visitor(tab)
    visitor.open(host(site), "index.html", storage)
    for number, step in enumerate(visit["steps"], 1):
        method, *arguments = step.get("do") or step["see"]
        if "file" in step:
            arguments.append(release.recordings / step["file"])
        if "see" in step:
            assert_sees(getattr(visitor, method), arguments, step["is"], number)
        else:
            getattr(visitor, method)(*arguments)
