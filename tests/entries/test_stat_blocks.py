"""Other people's bestiaries are read as they are."""

import re

import pytest

FORMS = {
    "number first": (
        "5 HP, 1 Armor, 11 STR, gaff (d8) or claws (d6+d6), _swarm_\n\n- **Slow:** It lags.",
        "HP=5|Armor=1|STR=11",
        "gaff (d8) or claws (d6+d6), swarm Slow: It lags.",
    ),
    "counted attacks": ("5 HP, 1 armor, 9 STR, 2 claws (d6)", "HP=5|armor=1|STR=9", "2 claws (d6)"),
    "in italics": ("*5 HP, 9 STR, d6 sword*", "HP=5|STR=9", "d6 sword"),
    "after a name": ("**Imp:** 5 HP, 9 STR, 3 WIL", "HP=5|STR=9|WIL=3", "Imp:"),
    "bold numbers": ("**5** HP, **9** STR", "HP=5|STR=9", ""),
    "a box": (
        ":::statblock\n**Huge**  \n4hp, STR 9, Armour 1  \nAttacks: d6 nip, d8 bite\nSwims\n:::",
        "hp=4|STR=9|Armour=1|Attacks=d6 nip, d8 bite",
        "Huge Swims",
    ),
    "label first": (
        "AC 6 [13], HD 2* (9hp), Att 1 × gaff (1d6), 1 × bite (1d4), THAC0 18 [+1], MV 90' (30'), "
        "SV D12 W13 (2), ML 7, AL Chaotic, XP 1,250, NA 1d4 (2d6), TT C",
        "AC=6 [13]|HD=2* (9hp)|Att=1 × gaff (1d6), 1 × bite (1d4)|THAC0=18 [+1]|MV=90' (30')"
        "|SV=D12 W13 (2)|ML=7|AL=Chaotic|XP=1,250|NA=1d4 (2d6)|TT=C",
        "",
    ),
    "over two lines": (
        "AC 6, HD 1-1, Att 2 × claw (1d3), 1 × bite (1d6), MV 60' flying,\nML 7, TT R",
        "AC=6|HD=1-1|Att=2 × claw (1d3), 1 × bite (1d6)|MV=60' flying|ML=7|TT=R",
        "",
    ),
    "as code": ("`4 HP, 8 STR, bite (d6)`", "HP=4|STR=8", "bite (d6)"),
    "bold without commas": (
        "Wet.\n\n**AC** 6 [13] **HD** 2** (9hp) **Att** gaff (1d6)\n**ML** 7 **AL** Chaotic",
        "AC=6 [13]|HD=2** (9hp)|Att=gaff (1d6)|ML=7|AL=Chaotic",
        "Wet.",
    ),
    "no commas": ("HP 4 STR 9 DEX 11", "HP=4|STR=9|DEX=11", ""),
    "no commas, number first": ("4 HP 9 STR 11 DEX", "HP=4|STR=9|DEX=11", ""),
    "colons": ("HP: 4 | Move: 30 ft | Morale: 7", "HP=4|Move=30 ft|Morale=7", ""),
    "bullets": ("- **Hit Points:** 7\n- **Size**: Small", "Hit Points=7|Size=Small", ""),
    "lines": ("## Stats\n\nHP 4\nMood: sour\n\n## Lair\n\nDepth: 3", "HP=4|Mood=sour", "Depth: 3"),
    "double colons": ("HP:: 4\nMood:: sour", "HP=4|Mood=sour", ""),
    "labels above": ("|HP|AC|Bite|\n|-|-|-|\n|6|12|d6|", "HP=6|AC=12|Bite=d6", ""),
    "labels beside": ("|Stat|Value|\n|-|-|\n|HP|6|\n|Mood|Sour|", "HP=6|Mood=Sour", ""),
    "no heading": ("|HP|6|\n|-|-|\n|AC|12|", "HP=6|AC=12", ""),
    "two by two": ("|||||\n|-|-|-|-|\n|**HP**|6|**AC**|9|\n|ML|7|||", "HP=6|AC=9|ML=7", ""),
    "German": ("4 TP, 1 Rüstung, 8 STÄ, Dolch (W6)", "TP=4|Rüstung=1|STÄ=8", "Dolch (W6)"),
    "Russian": ("4 ОЗ, 1 Броня, 8 СИЛ, нож (к6)", "ОЗ=4|Броня=1|СИЛ=8", "нож (к6)"),
    "Japanese": ("体力4、筋力 8、敏捷：11", "体力=4|筋力=8|敏捷=11", ""),
    "prose": (
        "**Imps** are small. They own 3 goats, 2 sheep, 4 hens.\n\n|d2|Mood|\n|-|-|\n|1|A|\n|2|B|",
        "",
        "Imps are small.",
    ),
    "Homebrewery": (
        "{{monster,frame\n## Imp\n*Tiny fiend*\n___\n**Armor Class** :: 13 (hide)\n"
        "**Speed** :: 20 ft., fly 40 ft.\n___\n|STR|DEX|\n|:-:|:-:|\n|6 (-2)|17 (+3)|\n___\n"
        "**Senses** :: darkvision\n___\n***Sly.*** It hides.\n:\n### Actions\n"
        "***Sting.*** *Hit:* 5\n}}",
        "Armor Class=13 (hide)|Speed=20 ft., fly 40 ft.|STR=6 (-2)|DEX=17 (+3)|Senses=darkvision",
        "Tiny fiend Sly. It hides. Actions Sting. Hit: 5",
    ),
    "fence": (
        "```statblock\nlayout: Basic\nname: Imp\nhit_dice: 3d4\nstats: [6, 17]\n"
        "lair: [[Imp]] or near\ntraits:\n  - name: Sly\n    desc: Hit: it hides.\n```",
        "hit_dice=3d4|stats=6, 17|lair=Imp or near",
        "Traits Sly. Hit: it hides.",
    ),
    "fence in a quote": ("> ```statblock\n> hp: 3\n> ac: 9\n> ```", "hp=3|ac=9", ""),
    "front matter": (
        "---\nstatblock: true\nhp: 3\nactions:\n- {name: Sting, desc: It hurts.}\n---\nRed.",
        "hp=3",
        "Actions Sting. It hurts. Red.",
    ),
}


def words(html):
    return " ".join(re.sub(r"<[^>]*>", "", re.sub(r"</(p|dt|dd)>|<br>", " ", html)).split())


def fields(game, name):
    game.write({"tables/one.yaml": f"text: ((beasts at {name}))"})
    return game.json("roll", "one")["rolls"][0]["entries"][0]["fields"]


@pytest.fixture
def game(project):
    return project({"tables/beasts.yaml": "pages: beasts", "content/all.md": "![[beasts]]"})


@pytest.mark.parametrize(("page", "stats", "text"), FORMS.values(), ids=FORMS)
def test_each_form_gives_its_fields_and_keeps_the_rest(game, page, stats, text):
    game.write({"content/beasts/imp.md": page})
    assert "|".join(f"{label}={value}" for label, value in fields(game, "Imp").items()) == stats
    html = (game.build("--no-pdf", "--strict") / "all.html").read_text()
    shown = words(html.partition("</article>")[0].partition('"entry-text">')[2])
    assert text in shown if text else not shown


def test_a_fence_takes_the_fields_of_the_entry_that_it_extends(game):
    fence = "```statblock\nname: Elder\nextends: Imp\nHP: 9\n```"
    pages = {"beasts/imp.md": "3 HP, 8 STR\n\nRed.", "beasts/elder.md": fence, "lair.md": fence}
    game.write({f"content/{name}": text for name, text in pages.items()})
    assert fields(game, "Elder") == {"HP": "9", "STR": "8"}
    output = game.build("--no-pdf", "--strict")
    for name in ("lair.html", "beasts/elder.html"):
        (block,) = re.findall(
            r"(?s)<article class=\"entry\".*?</article>", (output / name).read_text()
        )
        assert words(block) == "Elder HP 9 STR 8 Red."
    assert words((output / "beasts/imp.html").read_text().partition("<main")[2]).count("STR") == 1


def test_labels_that_one_page_each_has_do_not_overflow_the_table(game):
    names = [a + b for a in "BCDFGHJKLMNPQRS" for b in ("ab", "eel", "iffy", "ottos", "ummers")]
    game.write(
        {
            f"content/beasts/{name}.md": "**HP:** 3\n"
            + "".join(f"**{name} {w}:** x\n" for w in ("one", "other", "last"))
            for name in names
        }
    )
    assert fields(game, "Bab") == {"HP": "3"}


def test_import_makes_entries_when_asked_and_a_list_otherwise(project):
    game = project({"b.csv": "Fen beasts,,\nName,HP,text\nGhoul,6,Waits.\nLeech,,\nleech,2,\n"})
    assert "--entries" in game.run("import", "b.csv").output
    assert "entries" not in game.json("roll", "b")["rolls"][0]
    assert "'leech-2'" in game.run("import", "b.csv", "--entries", "--name", "beasts").output
    assert fields(game, "Ghoul") == {"HP": "6"}


@pytest.mark.parametrize(("setting", "most"), [("true", 2), ("false", 4)])
def test_a_project_says_whether_added_dice_keep_the_higher(project, tab, setting, most):
    game = project({"wardenpress.yaml": f"keep_higher: {setting}", "content/index.md": "d2+d2"})
    tab.goto((game.build("--no-pdf") / "index.html").as_uri() + "?seed=1")
    totals = set()
    for _ in range(12):
        tab.get_by_role("button", name="Roll d2+d2").click()
        tab.evaluate("new Promise(wardenpress.bundles.site.inTurn)")
        totals.add(int(tab.get_by_role("status").locator(".text").inner_text()))
    assert max(totals) == most
