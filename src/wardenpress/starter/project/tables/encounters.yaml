# yaml-language-server: $schema=../.schemas/table.schema.json
# Every total that the dice can give needs exactly one row. `wardenpress check` makes sure.

title: Fen encounters
when: After each stretch
roll: 2d6
rows:
  2: A [[Talking heron|heron]] that speaks, and wants paying
  # Dice or another table's id, in double brackets, are rolled along with the row.
  3-5: ((1d4+1)) [[Eel fisher|eel fishers]], carrying ((cargo))
  6-8: Nothing but midges
  9-11: Lights on the water
  # Text with a colon or a # in it needs quotes.
  12: "A sunken chapel: its bell still rings"
