title: Discoveries
when: On a Discovery
roll: d6
choice: terrain
columns: [Easy, Tough, Perilous]
rows:
  1:
    Easy: A fallen dovecote, for ((1d4)) ((plural Ration/Rations))
    Tough: A wild hive, for ((1d4)) ((plural Ration/Rations))
    Perilous: A lost survey’s stores, with ((1d4)) ((plural Ration/Rations))
  2:
    Easy: A crock in a ditch, with ((3d6)) gold
    Tough: An outlaw’s boot, with ((4d6)) gold
    Perilous: A jade mask, worth ((1d6x10)) gold
  3:
    Easy: A lantern, lit, on a gatepost
    Tough: A hunter’s hide, with ((1d4)) ((plural torch/torches))
    Perilous: A full oil can, in a bony hand
  4:
    Easy: A hay barn, dry and empty
    Tough: A cave with a swept floor
    Perilous: A warm pool, free of insects
  5:
    Easy: A pedlar’s pack, with rope and chalk
    Tough: A sound shield, used as a roof
    Perilous: A moss that draws out poison
  6:
    Easy: A fairground, left in mid-fair
    Tough: A tower, split by a living tree
    Perilous: A temple, sunk to its eaves
