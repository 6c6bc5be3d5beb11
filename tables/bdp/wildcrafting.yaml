title: Wildcrafting
when: For each forager
roll: d6
rows:
  1: Ingredients found
  2-6: No ingredients
