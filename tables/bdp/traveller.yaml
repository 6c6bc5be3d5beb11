title: Traveller
fields:
  Name: ((traveller-details.Name))
  Trade: ((traveller-trades.Job))
  Need: ((traveller-details.Need))
text: >-
  ((Name printed as "[Name]")), a(n) ((Trade printed as "[trade]")) who needs ((Need printed as "[need]"))
  and offers ((Trade.Offer printed as "[the offer beside that trade]")).
note: In a fight, 3 HP, STR 10, DEX 10, WIL 10, staff d6.
---
id: traveller-trades
title: Trades
helper: true
columns: [Job, Offer]
rows:
  - [eel seller, ((1d4)) ((plural ration/rations))]
  - [tinker, to mend one thing]
  - [almanac maker, a true forecast]
  - [bonesetter, to treat an injury]
  - [deserter, a stolen spear]
  - [relic pedlar, a saint’s third thumb]
  - [surveyor, a look at the map]
  - [ink maker, a forged pass]
---
id: traveller-details
title: Names and Needs
helper: true
columns: [Name, Need]
read: each
rows:
  - [Odile, a letter read aloud]
  - [Tam Furlong, company until dark]
  - [Old Hesper, a grave dug]
  - [Bartle, new boots]
  - [Sister Wren, an alibi]
  - [Ishmo, a goose caught]
  - [Corvin Ash, news of a lost twin]
  - [Little Maud, a witness to a duel]
