# yaml-language-server: $schema=../.schemas/table.schema.json
# Write a creature once, with any fields that you like. [[Its name]] then links to it from anywhere.

title: Fen creatures
# This short form follows a creature in a rolled result.
line: "{HP} HP, {Attack}"
# This field gets a counter on the site, and boxes to tick on paper.
track: HP
entries:
  Eel fisher:
    HP: 4
    Attack: barbed spear (d6)
    Wants: To get the catch home alive.
    Special: Throws a net, which takes a turn to cut.
    text: Walks on stilts, and smells of smoke.
  Marsh ghoul:
    HP: 6
    Attack: claws (d6)
    Wants: Company, under the water.
    Special: Carries a light that looks like an inn’s window.
    text: Waits where the causeway dips.
  Talking heron:
    HP: 3
    Attack: bill (d8)
    Wants: One fish for each answer.
    Special: Shouts your plans across the whole fen.
    text: Grey, stooped and never wrong.
