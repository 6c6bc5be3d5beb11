import pytest
from support import Folder, keep_controls_open

AWKWARD = ["<the ferryman>", "</script>", "{{ 7*7 }}", "a | b", "No", "08", "1:30", "null"]

GAME = {
    "wardenpress.yaml": """
        title: Fenland
        description: Rules for the marsh.
        rule_sets:
          marsh: {title: The Marsh, accent: "#ffee00", credit: By the eel fishers}
    """,
    "content/index.md": "# Fenland\n\nStart with [travel](marsh/deep/travel.md#rest).\n",
    "content/marsh/deep/travel.md": """
        # Travel

        Lose 2d6*10 gp and 1d4*5 sp, or find ((/cargo)).

        ## Rest

        ![[marsh/encounters]]

        ![[marsh/weather]]

        ![[marsh/rumours]]

        ![[marsh/gossip]]

        ## Ways

        ![[marsh/omens]]

        ![[marsh/hazard]]

        ![[marsh/forage]]

        ![[marsh/names]]

        ![[marsh/awkward]]
    """,
    "content/marsh/birds.md": """
        # Birds

        ## Waders

        | 2d4 | Bird    |
        | --- | ------- |
        | 2-4 | Bittern |
        | 5-8 | Snipe   |
    """,
    "content/marsh/gm.screen.yaml": """
        title: Marsh
        panels:
          - {title: Sky, blocks: [weather, "birds.md#waders"]}
          - {title: Ground, blocks: [encounters]}
    """,
    "tables/cargo.yaml": "title: Cargo\nrows: [salt, peat, reeds, '((1d4)) eels']\n",
    "tables/more.yaml": """
        id: a
        title: Погода
        rows: [Дождь, Туман]
        ---
        id: b
        title: Météo
        rows: [Pluie, Brume]
    """,
    "tables/marsh/all.yaml": f"""
        id: encounters
        title: Encounters
        roll: 2d6
        rows:
          2: A heron
          3-5: ((1d4)) fishers, carrying ((cargo))
          6-8: Midges under a ((weather)) sky
          9-11: Lights
          12: A hag
        ---
        id: weather
        title: Weather
        roll: d6
        choice: season
        columns: [Summer, Winter]
        rows:
          1-5: [Nice, Cold]
          6: [Terrible, Terrible]
        streak: {{result: Terrible, times: 2, becomes: Catastrophic}}
        legend: {{Catastrophic: Nobody travels.}}
        ---
        id: rumours
        title: Rumours
        unique: true
        rows: [The well is dry, The reeve lies, The bell rings]
        ---
        id: gossip
        title: Gossip
        rows: [((rumours)), ((rumours))]
        ---
        id: omens
        title: Omens
        roll: d66
        rows: {{11-42: Crows, 43: A white stag, 44-66: Smoke}}
        ---
        id: hazard
        title: Hazard
        roll: d6
        modifier: [-2, 0]
        rows: {{1 or less: Threat, 2-3: Clue, 4-6: Calm}}
        variants:
          camp: {{title: In camp, ignore: 4-6}}
          again: {{title: No clues, reroll: Clue}}
        ---
        id: forage
        title: Forage
        columns: [Yield]
        rows: {{Fen: [1d4], Rock: [–]}}
        ladder: [1, 1d4, 1d6]
        ---
        id: names
        title: Names
        roll: d4
        read: each
        columns: [First, Last]
        rows: {{1-2: [Ash, Reed], 3-4: [Wren, Sedge]}}
        ---
        id: awkward
        title: Awkward
        rows: {AWKWARD}
    """,
}


class Reader:
    """A visitor, who finds things by their roles and names."""

    def __init__(self, tab, root):
        self.tab, self.root = keep_controls_open(tab), root
        self.status = tab.get_by_role("status")
        self.result = self.status.locator(".text")
        self.log = tab.get_by_role("complementary", name="Roll log")
        self.searchbox = tab.get_by_role("searchbox")
        self.found = tab.get_by_role("list", name="Search results")

    def open(self, path="marsh/deep/travel.html"):
        self.tab.goto(self.root + path)
        return self

    def button(self, name):
        return self.tab.get_by_role("button", name=name, exact=True)

    def table(self, title):
        return self.tab.locator("figure").filter(has=self.button(f"More for {title}"))

    def roll(self, title, typed=None):
        """Returns the result's text, once the roll is complete."""
        if typed is not None:
            self.tab.get_by_label(f"Your dice for {title}", exact=True).fill(str(typed))
        self.button(f"Roll {title}").first.click()
        self.tab.evaluate("new Promise(wardenpress.bundles.site.inTurn)")
        return "".join(self.result.all_text_contents())


@pytest.fixture(scope="session")
def game(tmp_path_factory):
    """A small project with every kind of table, built. It is shared, so leave it as it is."""
    folder = Folder(tmp_path_factory.mktemp("game")).write(GAME)
    folder.build("--no-pdf", "--strict")
    return folder


@pytest.fixture
def awkward():
    return AWKWARD


@pytest.fixture
def visit(tab):
    """Call it with a site's address."""
    return lambda root: Reader(tab, root)


@pytest.fixture
def reader(visit, game, address_of):
    """On the game's travel page: from disk, and then again under a sub-path."""
    return visit(address_of(game.output)).open()


@pytest.fixture
def disk_reader(visit, game):
    """For what cannot depend on where the site is."""
    return visit(f"{game.output.as_uri()}/").open()
