"""Every kind of secret, with words planted in it. A new kind of file adds its own cases here.

Each SECRET, PUBLIC and NOWHERE becomes a word of its own. A SECRET word belongs in the Warden's
edition alone, a PUBLIC word in both, and a NOWHERE word in neither. SECRET1 and the like stand for
the same word throughout a case.
"""

PASSAGES = {
    "colons": "PUBLIC\n:::secret\nSECRET\n\n## SECRET\n\nSECRET\n:::\nPUBLIC",
    "colons with a title": ":::gm-only[SECRET]\nSECRET\n:::",
    "colons with a class": "::: {.secret}\nSECRET\n:::",
    "misspelt": ":::secert\nSECRET\n:::\n\n> [!secrt]\n> SECRET\n\n:::section\nPUBLIC\n:::",
    "two colons": "::secret\n:::note\nSECRET\n:::\nSECRET\n::\n\nPUBLIC :: hidden PUBLIC",
    "two colons, then three": "::secret\nSECRET\n:::\n\nPUBLIC",
    "own tag": "<GM> PUBLIC <secret>SECRET</secret>\n\n<DM>\nSECRET\n\nSECRET\n</dm>\n\nPUBLIC",
    "a box within": ":::secret\n:::note\nSECRET\n:::\nSECRET\n:::\n\nPUBLIC",
    "within a box": ":::note\nPUBLIC\n\n:::secret\nSECRET\n:::\n\nPUBLIC\n:::",
    "code within": ":::secret\n```\n:::\n```\nSECRET\n:::\n\nPUBLIC",
    "colons in a list": "- PUBLIC\n  :::secret\n  SECRET\nSECRET\n  :::\n- PUBLIC",
    "colons in a line": "PUBLIC :::secret SECRET ::: PUBLIC",
    "quote": "> [!SECRET_]- SECRET\n> SECRET\nSECRET\n\nPUBLIC",
    "quote with a rule": "> [!secret]\n> ---\n> SECRET",
    "quote in a quote": "> [!note]\n> PUBLIC\n> > [!dm]\n> > SECRET\n>\n> PUBLIC",
    "quote after a quote": "> [!note]\n> PUBLIC\n> [!secret]\n> SECRET",
    "indented quote": "PUBLIC\n\n    > [!secret]\n    > SECRET",
    "admonition": '!!! secret "SECRET"\n    SECRET\n\n    SECRET\n\nPUBLIC',
    "folded admonition": "??? private\n    SECRET",
    "slashes": "/// secret | SECRET\nSECRET\n///\n\nPUBLIC",
    "slashes with a type": "/// details | SECRET\n    type: secret\n\nSECRET\n///\n\nPUBLIC",
    "fence": "```ad-secret\nSECRET\n```\n\nPUBLIC",
    "titled fence": "````ad-secret\ntitle: SECRET\n```ad-note\nSECRET\n```\nSECRET\n````\nPUBLIC",
    "within a fence": "```ad-note\nPUBLIC %% NOWHERE %%\n\n> [!secret]\n> SECRET\n```\n\nPUBLIC",
    "colons within a fence": "```ad-tip\nPUBLIC\n:::secret\nSECRET\n:::\n```\n\nPUBLIC",
    "braces": "{{secret\nSECRET\n:::\n{{note\nSECRET `}}`\n}}\nSECRET\n}}\n\nPUBLIC",
    "braces in a line": "PUBLIC {{pen,secret SECRET {{b SECRET}} SECRET}} PUBLIC {{ gm SECRET }}",
    "braces in a box": "{{monster,frame\nPUBLIC\n\n{{secret,wide\nSECRET :: SECRET\n}}\n}}",
    "div": '<div class="box secret">\n\nSECRET\n\n<div>SECRET</div>\n\nSECRET\n\n</div>\n\nPUBLIC',
    "section": "<section class='secret'><p>SECRET</p></section>\n\nPUBLIC",
    "details": "<details class=gm>\n<summary>SECRET</summary>\n\nSECRET\n</details>\n\nPUBLIC",
    "span": 'PUBLIC <span class="secret">SECRET `</span>` SECRET</span> PUBLIC',
    "span in a heading": '## PUBLIC <span class="secret">SECRET</span>\n\nPUBLIC',
    "span in a cell": '|d2|x|\n|-|-|\n|1|PUBLIC <span class="secret">SECRET</span>|\n|2|PUBLIC|',
    "row": '<table>\n<tr><td>PUBLIC</td></tr>\n<tr class="secret"><td>SECRET</td></tr>\n</table>',
    "attributes below": "SECRET\n{: .secret }\n\nPUBLIC",
    "attributes above": "PUBLIC\n\n{: .secret }\n- SECRET\n- SECRET\n\nPUBLIC",
    "attributes of a table": "|a|b|\n|-|-|\n|SECRET|SECRET|\n{: .secret }\n\nPUBLIC",
    "attributes of words": "PUBLIC [SECRET]{.secret} and *SECRET*{: .secret} PUBLIC",
    "attributes of a heading": "## SECRET {.secret}\n\n### SECRET\n\nSECRET\n\n## PUBLIC\n\nPUBLIC",
    "shortcode": "{{< secret >}}\nSECRET\n{{< /secret >}}\n\nPUBLIC",
    "dice table": ":::secret\n## SECRET\n\n|d2|SECRET|\n|-|-|\n|1|SECRET|\n|2|SECRET|\n:::",
    "footnote": ":::secret\nSee[^SECRET1]\n:::\n\nPUBLIC\n\n[^SECRET1]: SECRET1",
    "emptied heading": "## SECRET\n\n:::secret\nSECRET\n:::\n\n## PUBLIC\n\nPUBLIC",
    "whose secret": "PUBLIC\n\n> [!gm-secret]\n> SECRET",
    "quote without its mark": "> [secret] SECRET\n\n> ![secret]\n> SECRET\n\n> [Hidden] PUBLIC",
    "comment": "PUBLIC %% NOWHERE %%\n\n:::secret\nSECRET <!-- NOWHERE -->\n:::",
    "mark in code": "`:::secret` PUBLIC\n\n```\n> [!secret]\n> PUBLIC\n```",
}

_PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40" id="{}"/>'.format
_SECRET_TABLE = {"tables/SECRET1.yaml": "title: SECRET\nsecret: true\nrows: [SECRET, SECRET]"}
_MAP = "title: PUBLIC\ngrid: |\n  P P P\n  P P P\nlegend: {P: plains}\n"
_WIND = {"tables/PUBLIC1.yaml": "rows: [PUBLIC, PUBLIC]"}

FILES = {
    **{
        f"page with {key}": {"content/SECRET.md": f"---\n{key}\n---\n# SECRET\n\nSECRET"}
        for key in (
            *("secret: true", "Private: Yes", "status: draft", "public: false"),
            *("secrets: true", "gm: yes", "tags: [npc, secret]"),
        )
    },
    "spans in front matter": {
        "content/PUBLIC.md": '---\ntitle: PUBLIC <span class="secret">SECRET</span>\n---\nPUBLIC'
    },
    "what a link says of a secret": {
        "content/secret/SECRET1/PUBLIC1.md": "# Lair\n\n## SECRET2\n\nSECRET",
        "content/secret/SECRET3.md": "SECRET",
        "content/secret/SECRET4.svg": _PICTURE("SECRET"),
        "content/PUBLIC.md": "---\ndescription: A [PUBLIC](secret/SECRET3.md)\n"
        "redirect_to: secret/SECRET3.md\n---\n[[SECRET1/PUBLIC1#SECRET2]] ![[SECRET3]] PUBLIC\n"
        '[PUBLIC](secret/SECRET3.md "SECRET") ![](secret/SECRET4.svg "SECRET") PUBLIC',
    },
    "links in plain text": {
        "content/secret/SECRET1.md": "SECRET",
        "tables/PUBLIC.yaml": "columns: [a, 'b [PUBLIC](secret/SECRET1.md)']\nrows: [[a, b]]",
        "content/PUBLIC1/journey.yaml": "kind: pointcrawl\nwatches: [Day]\n"
        "description: '![](PUBLIC2.svg)'\n"
        "actions: {go: {steps: [{move: 1}, {say: 'See [[SECRET1|PUBLIC]]'}]}}",
        "content/PUBLIC1/PUBLIC2.svg": _PICTURE("PUBLIC"),
    },
    "old address": {"content/SECRET.md": "---\nsecret: true\nredirect_from: /SECRET/\n---\nSECRET"},
    **{
        f"folder {name}": {
            f"content/{name}/SECRET.md": "SECRET ![](SECRET1.svg)",
            f"content/{name}/SECRET1.svg": _PICTURE("SECRET"),
            f"tables/{name}/SECRET.yaml": "rows: [SECRET, SECRET]",
        }
        for name in ("secrets", "Private", "gm-only")
    },
    "folder's page": {
        "content/SECRET1/index.md": "---\nsecret: true\n---\nSECRET",
        "content/SECRET1/deep/SECRET.md": "SECRET",
        "tables/SECRET1/SECRET.yaml": "rows: [SECRET, SECRET]",
        "content/PUBLIC.md": "[PUBLIC](SECRET1/)",
    },
    "page beside its folder": {
        "content/SECRET1.md": "---\nsecret: true\n---\nSECRET",
        "content/SECRET1/SECRET.md": "SECRET",
    },
    "drafts": {
        "content/drafts/NOWHERE.md": "NOWHERE",
        "tables/drafts/NOWHERE.yaml": "rows: [NOWHERE, NOWHERE]",
    },
    "page of only secrets": {"content/SECRET.md": "# SECRET\n\n:::secret\nSECRET\n:::"},
    "links": {
        "content/SECRET1.md": "---\nsecret: true\n---\nSECRET",
        "content/PUBLIC1.md": "PUBLIC\n\n:::secret\n## SECRET2\n\nSECRET\n:::",
        "content/PUBLIC.md": "[PUBLIC](SECRET1.md), [[SECRET1|PUBLIC]] [PUBLIC](PUBLIC1.md#SECRET2)"
        "\n\n![[SECRET1]]",
        "tables/PUBLIC.yaml": 'rows: ["[PUBLIC](SECRET1.md)", PUBLIC]',
    },
    "embedded notes": {
        "content/PUBLIC1.md": "PUBLIC ![](PUBLIC2.svg)\n\n:::secret\n## SECRET1\n\n"
        "SECRET ^SECRET2\n\n- SECRET\n\n^SECRET3\n:::",
        "content/PUBLIC2.svg": _PICTURE("PUBLIC"),
        "content/NOWHERE.md": "---\ndraft: true\n---\nNOWHERE",
        "content/PUBLIC.md": "![[PUBLIC1]]\n\n![[PUBLIC1#SECRET1]]\n\n![[PUBLIC1#^SECRET2]]\n\n"
        "![[PUBLIC1#^SECRET3]]\n\n`dice: [[PUBLIC1#^SECRET3]]`",
    },
    "sidebar": {
        "content/SECRET1.md": "---\nsecret: true\n---\nSECRET",
        "content/SECRET2.md": "---\nsecret: true\n---\nSECRET",
        "content/PUBLIC1.md": "PUBLIC",
        "content/_sidebar.md": "- [SECRET](SECRET1.md)\n  - [PUBLIC](PUBLIC1.md)\n"
        "- SECRET\n  - [SECRET](SECRET2)\n- [NOWHERE](NOWHERE.md)",
    },
    "drawing": {
        "content/PUBLIC1.excalidraw.md": "# Text Elements\nNOWHERE",
        "content/PUBLIC1.excalidraw.svg": _PICTURE("PUBLIC"),
        "content/NOWHERE.md": "---\nexcalidraw-plugin: parsed\n---\nNOWHERE",
        "content/PUBLIC.md": "![[PUBLIC1.excalidraw]]",
    },
    "pictures": {
        "content/PUBLIC.md": "![](PUBLIC1.svg) ![SECRET](secret/SECRET2.svg)\n\n"
        ":::secret\n![](SECRET1.svg) ![](PUBLIC1.svg)\n:::",
        "content/PUBLIC1.svg": _PICTURE("PUBLIC"),
        "content/SECRET1.svg": _PICTURE("SECRET"),
        "content/secret/SECRET2.svg": _PICTURE("SECRET"),
        "content/NOWHERE.docx": "NOWHERE",
    },
    "layers that are switched off": {
        "content/PUBLIC.md": "![](PUBLIC1.svg)",
        "content/PUBLIC1.svg": """<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40">
            <style>.a,.b{display:none;}</style><g class="b"><text>NOWHERE</text></g>
            <g><text>PUBLIC</text><g style="opacity:1;display:none"><text>NOWHERE</text></g></g>
            <g display="none"><text id="t">PUBLIC</text></g><use href="#t"/></svg>""",
    },
    "copied page": {
        "content/PUBLIC.md": "[PUBLIC](SECRET1.html)",
        "content/SECRET1.html": '<p class="secret">SECRET</p>',
    },
    "table": {
        **_SECRET_TABLE,
        "content/PUBLIC.md": "PUBLIC ((SECRET1)) PUBLIC\n\n## SECRET\n\n![[SECRET1]]",
    },
    "one table of a file": {
        "tables/PUBLIC.yaml": "rows: [PUBLIC, PUBLIC]\n---\nid: SECRET\nsecret: yes\nrows: [SECRET]"
    },
    "tables that roll one": {
        **_SECRET_TABLE,
        "tables/SECRET2.yaml": "rows: [SECRET ((2 x SECRET1)), SECRET]",
        "tables/SECRET.yaml": "text: SECRET ((SECRET2))",
        "tables/PUBLIC.yaml": "note: PUBLIC ((SECRET1))\nrows: [PUBLIC, PUBLIC]",
        "content/PUBLIC.md": "PUBLIC\n\n|d2|SECRET|\n|-|-|\n|1|SECRET ((SECRET1))|\n|2|SECRET|",
    },
    "table that looks one up": {
        "tables/SECRET1.yaml": "secret: true\nroll: d2\nrows: {1: SECRET, 2: SECRET}",
        "tables/SECRET.yaml": "text: SECRET ((1d2 as n)) ((SECRET1 at n))",
    },
    "column": {
        **_SECRET_TABLE,
        "tables/PUBLIC1.yaml": """
            columns: [PUBLIC, SECRET2]
            secret: [SECRET2]
            legend: {SECRET3: SECRET}
            rows: [[PUBLIC, SECRET3], [PUBLIC, ((SECRET1))]]
            """,
        "tables/PUBLIC.yaml": "rows: [PUBLIC ((PUBLIC1)), PUBLIC]",
        "tables/SECRET.yaml": "rows: [SECRET ((PUBLIC1.SECRET2)), SECRET]",
        "tables/SECRET4.yaml": "text: SECRET ((PUBLIC1 as it)) ((it.SECRET2))",
    },
    "field": {
        "tables/PUBLIC.yaml": "secret: SECRET1\nfields:\n  PUBLIC: PUBLIC\n  SECRET1: SECRET",
        "tables/SECRET.yaml": "secret: [Motive]\nfields: {Motive: SECRET}\ntext: SECRET ((Motive))",
    },
    "entries": {
        **_SECRET_TABLE,
        "tables/PUBLIC1.yaml": """
            line: "{PUBLIC2} PUBLIC, {SECRET2} SECRET"
            track: SECRET2
            secret: [SECRET2]
            entries:
              PUBLIC3:
                PUBLIC2: PUBLIC4
                SECRET2: SECRET3
                text: PUBLIC ((SECRET1)) [[SECRET4|PUBLIC]] [[PUBLIC5]]
                picture: secret/SECRET6.svg
              PUBLIC5: {PUBLIC2: PUBLIC4, SECRET5 b: x, text: SECRET, secret: [SECRET5 b, text]}
              SECRET4: {PUBLIC2: SECRET7, SECRET cc cc: x, picture: SECRET8.svg, secret: true}
              SECRET: {PUBLIC2: PUBLIC4, hidden: true}
            """,
        "tables/PUBLIC6.yaml": """
            from: PUBLIC1
            where: {PUBLIC2: [PUBLIC4, SECRET7]}
            columns: [PUBLIC2, SECRET2]
            ---
            id: SECRET9
            from: PUBLIC1
            where: {SECRET2: SECRET3}
            ---
            id: SECRET
            from: PUBLIC1
            where: {PUBLIC2: SECRET7}
            ---
            id: SECRET
            from: SECRET9
            ---
            id: SECRET
            from: SECRET1
            """,
        "tables/PUBLIC.yaml": "rows:\n- 2 [[SECRET4|PUBLIC]]\n- PUBLIC [[PUBLIC3]]",
        "tables/SECRET.yaml": "rows: [SECRET ((PUBLIC1 at SECRET4)), SECRET]",
        "content/PUBLIC.md": "[[SECRET4|PUBLIC]] ((PUBLIC1 at SECRET4)) ((PUBLIC6.SECRET2))"
        " ((PUBLIC6 at SECRET4))\n\n![[SECRET4]]\n\n![[PUBLIC3]]\n\n![[SECRET9]]",
        "content/secret/SECRET6.svg": _PICTURE("SECRET"),
        "content/SECRET8.svg": _PICTURE("SECRET"),
    },
    "only secret entries": {"tables/SECRET.yaml": "entries: {SECRET: {secret: true}}"},
    "entries in pages": {
        "tables/PUBLIC.yaml": """
            pages: PUBLIC1
            secret: [SECRET1]
            ---
            id: SECRET
            pages: PUBLIC1
            secret: [SECRET1]
            where: {SECRET1: SECRET2}
            """,
        "content/PUBLIC1/PUBLIC2.md": """
            ---
            SECRET1: SECRET2
            PUBLIC: PUBLIC <span class="secret">SECRET</span> [[SECRET3|PUBLIC]]
            ---
            PUBLIC
            :::secret
            SECRET
            :::
            """,
        "content/PUBLIC1/SECRET3.md": "---\nsecret: true\nSECRET-x: x\nimage: SECRET4.svg\n---",
        "content/PUBLIC1/SECRET4.svg": _PICTURE("SECRET"),
        "content/PUBLIC.md": "PUBLIC\n\n![[SECRET3]]\n\n![[PUBLIC2]]",
    },
    "stat blocks in pages": {
        "tables/PUBLIC.yaml": "pages: PUBLIC1\nsecret: [Truth, Luck]",
        "content/PUBLIC1/PUBLIC.md": "4 HP, 9 STR, PUBLIC <span class=secret>SECRET</span>\n\n"
        ":::secret\n**Lair:** SECRET\n:::\n\n**Truth:** SECRET\nSECRET\n**Mood:** PUBLIC",
        "content/PUBLIC1/PUBLIC2.md": "HP 4, Luck 3 (SECRET), STR 9, PUBLIC\n\nTruth:: SECRET",
        "content/PUBLIC1/PUBLIC3.md": "|HP|Truth|Mood|\n|-|-|-|\n|4|SECRET|PUBLIC|",
        "content/PUBLIC1/PUBLIC4.md": """
            ```statblock
            Mood: PUBLIC <span class="secret">SECRET</span> %% NOWHERE %%
            Truth: SECRET
            secret: [plans]
            plans:
              - name: SECRET
                desc: SECRET
            # NOWHERE
            story: |
              PUBLIC
              :::secret
              SECRET
              :::
            :::secret
            Lair: SECRET
            :::
            ```
            """,
        "content/PUBLIC1/SECRET1.md": "```statblock\nHP: SECRET\nsecret: true\n```",
        "content/PUBLIC.md": "```statblock\nname: PUBLIC\nextends: PUBLIC4\n```\n\n"
        "```statblock\nname: SECRET\nprivate: yes\n```\n\n"
        "```statblock\nname: PUBLIC\nextends: PUBLIC2\n```",
    },
    "flower": {
        "tables/PUBLIC.yaml": "roll: flower\ncolumns: [SECRET1, PUBLIC]\nsecret: [SECRET1]\n"
        "rows: {1-19: [SECRET, PUBLIC]}"
    },
    "columns of another table": {
        "tables/PUBLIC1.yaml": "columns: [PUBLIC, SECRET1]\nsecret: SECRET1\n"
        "rows: [[PUBLIC, SECRET2], [PUBLIC, SECRET]]",
        "tables/PUBLIC.yaml": "from: PUBLIC1",
        "tables/SECRET.yaml": "from: PUBLIC1\nwhere: {SECRET1: SECRET2}",
    },
    "span in a table": {
        "tables/PUBLIC.yaml": 'rows:\n- PUBLIC <span class="secret">SECRET</span>\n'
        "- PUBLIC <!-- NOWHERE -->"
    },
    "screen": {
        **_WIND,
        "content/SECRET.screen.yaml": "secret: true\ntitle: SECRET\npanels: 1\nblocks: [PUBLIC1]",
    },
    "screen of a secret": {
        **_SECRET_TABLE,
        "content/SECRET.screen.yaml": "title: SECRET\npanels: 1\nblocks: [SECRET1]",
    },
    "screen of a page": {
        "content/PUBLIC1.md": "PUBLIC\n\n:::secret\nSECRET\n:::",
        "content/PUBLIC.screen.yaml": "title: PUBLIC\npanels: 1\nblocks: [PUBLIC1.md]",
    },
    "handout": {"content/SECRET.md": "---\nhandout: bifold\nsecret: true\n---\n# SECRET\n\nSECRET"},
    "handout with secret parts": {
        **_SECRET_TABLE,
        "content/PUBLIC1.map.yaml": _MAP + "places: {0202: {name: SECRET, hidden: true}}",
        "content/secret/SECRET2.svg": _PICTURE("SECRET"),
        "content/PUBLIC.md": """
            ---
            handout: trifold
            description: PUBLIC <span class="secret">SECRET</span>
            ---
            # PUBLIC <span class="secret">SECRET</span>

            ![SECRET](secret/SECRET2.svg)

            PUBLIC <span class="secret">SECRET</span>

            ## PUBLIC

            ![[PUBLIC1]]

            ![[SECRET1]]

            :::secret
            SECRET
            :::
            """,
    },
    "sheet": {"content/SECRET.sheet.yaml": "secret: true\ntitle: SECRET\nrows: [[SECRET]]"},
    "sheet of a secret": {
        **_SECRET_TABLE,
        "content/SECRET.sheet.yaml": "rows: [[SECRET, {table: SECRET1}]]",
    },
    "sheet filled by a secret": {
        "tables/SECRET1.yaml": "secret: true\nfields: {SECRET2: SECRET}",
        "content/SECRET.sheet.yaml": "fill: SECRET1\nrows: [[SECRET2]]",
    },
    "sheet with secret fields": {
        "tables/PUBLIC1.yaml": "secret: [PUBLIC3, SECRET1]\n"
        "fields: {PUBLIC2: PUBLIC, PUBLIC3: SECRET, SECRET1: SECRET}",
        "content/PUBLIC.sheet.yaml": "fill: PUBLIC1\nrows: [[PUBLIC2, {lines: PUBLIC3}]]",
    },
    "sheet with secret parts": {
        **_SECRET_TABLE,
        "content/PUBLIC1.md": "PUBLIC\n\n:::secret\nSECRET\n:::",
        "content/PUBLIC.sheet.yaml": """
            rows:
            - [{text: 'PUBLIC ((SECRET1)) <span class="secret">SECRET</span>'}]
            - [{text: '<span class="secret">SECRET</span>'}, {section: PUBLIC1.md}]
            - [PUBLIC, '<span class="secret">SECRET</span>']
            """,
    },
    "cards": {**_WIND, "content/SECRET.cards.yaml": "secret: true\ntable: PUBLIC1"},
    "cards of a secret": {**_SECRET_TABLE, "content/SECRET.cards.yaml": "table: SECRET1"},
    "journey that rolls a secret": {
        **_SECRET_TABLE,
        "content/SECRET/journey.yaml": "title: SECRET\nkind: hexcrawl\nwatches: [SECRET]\n"
        "actions: {go: {steps: [{move: 1, roll: SECRET1}]}}",
    },
    "procedure": {
        "content/SECRET.procedure.yaml": "secret: true\ntitle: SECRET\n"
        "counters: {SECRET1: {clock: 4}}\neach_turn: {every: 2, say: SECRET}",
        "content/PUBLIC.procedure.yaml": "title: PUBLIC\nactions: {PUBLIC1: PUBLIC}",
    },
    "procedure that rolls a secret": {
        **_SECRET_TABLE,
        "content/SECRET.procedure.yaml": "title: SECRET\neach_turn: {every: 2, roll: SECRET1}",
    },
    "procedure on a map with a hidden room": {
        "content/PUBLIC1.map.yaml": "points:\n  PUBLIC2: {at: [0, 0], text: SECRET}\n"
        "  SECRET1: {at: [1, 0], hidden: true}\npaths: [{between: [PUBLIC2, SECRET1]}]",
        "content/PUBLIC.procedure.yaml": "map: PUBLIC1\nactions: {PUBLIC3: {steps: {move: 1}}}",
    },
    "hidden place": {
        "content/PUBLIC1.map.yaml": _MAP + "places:\n  0101: {name: PUBLIC, text: SECRET}\n"
        "  0202: {name: SECRET, text: SECRET, hidden: true}",
        "content/PUBLIC.md": "PUBLIC\n\n![[PUBLIC1]]",
    },
    "hidden point": {
        "content/PUBLIC1.map.yaml": """
            points:
              SECRET1: {at: [0, 0], text: SECRET, hidden: true}
              PUBLIC2: {at: [1, 0], text: SECRET}
              PUBLIC3: [2, 0]
              PUBLIC4: [0, 1]
            paths:
            - {between: [PUBLIC2, SECRET1, PUBLIC4], name: SECRET, path: SECRET, text: SECRET}
            - {between: [PUBLIC2, PUBLIC3], name: PUBLIC, distance: PUBLIC, text: SECRET}
            """,
        "content/PUBLIC.md": "PUBLIC\n\n![[PUBLIC1]]",
    },
    **{
        f"plan with a hidden {name}": {
            "content/PUBLIC1.map.yaml": f"picture: SECRET1.svg\npoints:\n  PUBLIC2: [9, 9]\n{rest}",
            "content/SECRET1.svg": _PICTURE("SECRET"),
            "content/PUBLIC.md": "PUBLIC\n\n![[PUBLIC1]]",
        }
        for name, rest in {
            "room": "  SECRET: {at: [50, 50], hidden: true}",
            "door": "  PUBLIC3: [50, 50]\n"
            "paths: [{between: [PUBLIC2, PUBLIC3], path: SECRET, hidden: true}]",
        }.items()
    },
    "plan": {
        "content/PUBLIC.map.yaml": "picture: PUBLIC1.svg\npoints: {A: {at: [9, 9], text: PUBLIC}}",
        "content/PUBLIC1.svg": _PICTURE("PUBLIC"),
    },
    "secret plan": {
        "content/PUBLIC.map.yaml": "picture: secret/SECRET1.svg\npoints: {PUBLIC: [9, 9]}",
        "content/secret/SECRET1.svg": _PICTURE("SECRET"),
    },
    "only hidden points": {
        "content/SECRET.map.yaml": "points: {SECRET: {at: [1, 1], hidden: yes}}"
    },
    "secret stock": {
        "tables/SECRET1.yaml": "secret: true\nrows: [SECRET]",
        "content/PUBLIC.map.yaml": _MAP + "stock: SECRET1\nplaces: {0101: PUBLIC}",
    },
    "map": {
        "content/SECRET1.map.yaml": _MAP.replace("PUBLIC", "SECRET") + "secret: true",
        "content/PUBLIC.md": "PUBLIC\n\n![[SECRET1|players]]",
    },
}
CASES = FILES | {
    name: {"content/PUBLIC.md": f"PUBLIC\n\n{text}"} for name, text in PASSAGES.items()
}
