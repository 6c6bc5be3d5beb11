title: Surprise
when: As they meet
roll: d6
label: Normal
rows:
  1: Party surprised
  2-5: Neither surprised
  6: Foes surprised
variants:
  low-visibility:
    title: Low visibility
    ranges: [1-2, 3-4, 5-6]
  foe-in-element:
    title: Foe in its element
    ranges: [1-2, 3-5, 6]
  cannot-surprise:
    title: Party cannot surprise
    ranges: [1-3, 4-6, none]
