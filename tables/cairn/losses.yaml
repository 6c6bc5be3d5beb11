title: Losses
when: On a Loss
roll: d6
choice: terrain
columns: [Easy, Tough, Perilous]
rows:
  1:
    Easy: "Mice in the packs: ((1d4)) ((plural Ration/Rations)), or +1 Watch"
    Tough: "A thief by night: ((1d4)) ((plural Ration/Rations)), or chase a Watch"
    Perilous: "Rot in the food: ((1d4)) ((plural Ration/Rations)), or +1 Watch"
  2:
    Easy: "A bridge toll: ((2d6)) gold, or wade for 1 Fatigue each"
    Tough: "A flooded gully: soak the torches, or +1 Watch"
    Perilous: "A sheer descent: leave a rope, or 1 Fatigue each"
  3:
    Easy: "A strap gives way: cut up a rope, or +1 Watch"
    Tough: "Thorns: blunt a blade, or 1 Fatigue each"
    Perilous: "Sucking ground: shed armour, or +1 Watch"
  4:
    Easy: "A mired wagon: break a pole, or 1 Fatigue each"
    Tough: "A fouled spring: boil it with a use of oil, or +1 Watch"
    Perilous: "Stinging flies: burn a torch, or 1 Fatigue each"
  5:
    Easy: "A beggar’s curse: a Ration, or 1 Fatigue each"
    Tough: "Wolves behind: drop a Ration, or run for 1 Fatigue each"
    Perilous: "The lantern falls: let it go, or climb for 1 Fatigue"
  6:
    Easy: "A tool left at the last halt: forget it, or +1 Watch"
    Tough: "A rockfall pins a pack: leave it, or dig a Watch"
    Perilous: "An idol bars the way: give it steel, or +1 Watch"
note: Fatigue falls on one character unless it says “each”.
