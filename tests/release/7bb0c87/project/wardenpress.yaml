title: Ashfen
description: A marsh, its people and its omens.
author: The ferry guild
language: nl-BE
theme: grimoire
accent: "#2f5d50"
colours: {heading: "#5a2a6b", paper: "#f3ead2"}
papers: [a5]
credit: Charted by the *ferry guild*.
mark_once: †
strings:
  list.and: "{a} en {b}"
rule_sets:
  fen:
    title: The Fen
    booklet: false
  tales:
    title: Tales
    theme: storybook
    fonts: {table: Barlow Semi Condensed}
  void:
    title: The Void
    theme: starport
    booklet: false
  guild:
    title: The Guild
    theme: ledger
    booklet: false
