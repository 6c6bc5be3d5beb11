id: omens
roll: cards+jokers
rows:
  2-10: A quiet day
  J-K of Hearts: A friend
  J-K♦, Black J-K: A rival
  A: A turning point
  Joker: Disaster
---
id: fates
roll: tarot
rows: {Minor arcana: A small matter, 0-X: A beginning, XI-XXI: An ending}
---
id: plain
roll: cards
rows: {Red: Warm, Black: Cold}
---
id: trumps
roll: major-arcana
rows: {0-XV: Rise, The Tower: Fall, XVII-XXI: Rest}
