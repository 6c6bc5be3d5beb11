title: Taking Stock
when: Camp action
roll: d6
rows:
  1-5: As expected
  6: One more
legend:
  One more: The packs hold 1 more ration or other supply.
