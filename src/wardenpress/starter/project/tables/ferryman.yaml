# yaml-language-server: $schema=../.schemas/table.schema.json
# A generator has fields in place of rows. Each is rolled in turn, and remembered under its label.

title: Ferryman
when: At deep water
fields:
  # Words between bars have equal chances.
  Name: ((Old Nan | Jory | Tench | Mother Sedge))
  Load: ((cargo))
  Fare: ((1d4)) ((plural penny/pennies))
# Without a text, the result is the labelled fields.
text: ((Name)) wants ((Fare)) a head. You share the punt with ((Load)).
