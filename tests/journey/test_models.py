"""Seeded random play against the simple models in models/."""

from pathlib import Path

import pytest
from support import expose_exports

MODELS = Path(__file__).parent / "models"
FOLDERS = ("bdp", "cairn", "hex")


@pytest.mark.parametrize(
    ("model", "folder", "seeds"),
    [
        *(("campaign", folder, 12) for folder in FOLDERS),
        *(("rules", folder, 8) for folder in FOLDERS),
        *(("hiding", folder, 8) for folder in FOLDERS),
    ],
)
def test_random_play_agrees_with_the_model(tab, journey_url, model, folder, seeds):
    tab.goto(journey_url(folder))
    expose_exports(tab)
    tab.add_script_tag(path=MODELS / "random-warden.js")
    tab.add_script_tag(path=MODELS / f"{model}.js", type="module")
    tab.wait_for_function("globalThis.checkModel && true")
    for seed in range(seeds):
        tab.evaluate("(seed) => { localStorage.clear(); checkModel(seed) }", f"seed {seed}")
