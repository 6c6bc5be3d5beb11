title: Signs
when: On a Sign
roll: d6
choice: terrain
columns: [Easy, Tough, Perilous]
rows:
  1:
    Easy: Dung, still steaming
    Tough: Claw marks, above head height
    Perilous: A shed skin, six paces long
  2:
    Easy: A bounty, nailed to a post
    Tough: A firepit, kicked out in haste
    Perilous: A rope, cut from above
  3:
    Easy: Smoke from beyond the rise
    Tough: An arrow of white pebbles
    Perilous: Warm air from a crack
  4:
    Easy: Cart ruts that end in mid-field
    Tough: Grey fur on the thorns
    Perilous: One boot, neatly laced
  5:
    Easy: A bell, where no village is
    Tough: Paving, under the dust
    Perilous: Singing, inside the mist
  6:
    Easy: Salt poured across the way
    Tough: A doll, tied facing north
    Perilous: “Turn back”, in three scripts
