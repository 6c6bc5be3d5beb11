# Each creature is written once. The tables in creatures.yaml link to it by name.
title: Example Bestiary
line: "{HP} HP, {Armor} Armor, STR {STR}, DEX {DEX}, WIL {WIL}, {Attack}"
track: HP
entries:
  Arm-long leech:
    HP: 1
    STR: 5
    DEX: 8
    WIL: 4
    Attack: bite (d4)
    Special: Once it bites, it drains 1 STR each round until it is salted or burnt.
    Wants: One full meal this year.
    Terrain: Swamp
    text: A glossy ribbon that swims toward any splash.
  Barrow king:
    HP: 8
    Armor: 2
    STR: 14
    DEX: 8
    WIL: 16
    Attack: bronze sword (d8)
    Special: He commands one foe to kneel. They make a WIL Save or lose their turn.
    Wants: News of his kingdom, and it had better be good.
    Terrain: Hills
    text: Green bronze and brown bone, with turf still on his crown.
  Bog dead:
    HP: 4
    Armor: 1
    STR: 13
    DEX: 5
    WIL: 12
    Attack: noose (d6)
    Special: It drags a noosed foe under in two rounds, unless they make a STR Save.
    Wants: To hear that the harvest was worth it.
    Terrain: Swamp
    text: Tanned like a boot, with the cord still round its neck.
  Bone vulture:
    HP: 3
    STR: 9
    DEX: 14
    WIL: 7
    Attack: beak (d6)
    Special: It drops a thighbone from Far overhead, for d8 damage.
    Wants: Marrow, and it can wait.
    Terrain: Mountains
    text: Rust-stained and bearded, with wings as wide as a cart is long.
  Bristle boar:
    HP: 4
    STR: 13
    DEX: 10
    WIL: 8
    Attack: tusks (d6)
    Special: When it is killed, it makes one last charge.
    Wants: The truffles under the party’s feet.
    Terrain: Woods
    text: Low and quick, with a crest like a yard broom.
  Chalk giant:
    HP: 10
    Armor: 1
    STR: 18
    DEX: 6
    WIL: 9
    Attack: club (d12)
    Special: It lies flat in the turf, where only a spade can hurt it.
    Wants: To be weeded, as it was every spring.
    Terrain: Hills
    text: A white outline that has peeled itself off the hillside.
  Charcoal burner:
    HP: 3
    STR: 11
    DEX: 9
    WIL: 11
    Attack: hatchet (d6)
    Special: Kicks the kiln open, so that smoke hides all beyond Close.
    Wants: Someone to watch the kiln for one night.
    Terrain: Woods
    text: Soot-black and red-eyed from a week without sleep.
  Drover:
    HP: 3
    STR: 11
    DEX: 10
    WIL: 10
    Attack: goad (d6)
    Special: One whistle stampedes the herd. Make a DEX Save or take d6 damage.
    Wants: To reach market with the same count of cattle.
    Terrain: Grassland
    text: Dust to the eyebrows, and a voice that carries a mile.
  Dun jackal:
    HP: 2
    STR: 7
    DEX: 14
    WIL: 7
    Attack: bite (d6)
    Special: One feigns a broken leg while the others raid the packs.
    Wants: Whatever the party puts down for a moment.
    Terrain: Grassland
    text: Thin and grass-coloured, it is seen only when it blinks.
  Dune hyena:
    HP: 3
    STR: 11
    DEX: 12
    WIL: 7
    Attack: bite (d6)
    Special: It calls a name that it overheard at last night’s fire.
    Wants: Whoever walks last.
    Terrain: Desert
    text: High shoulders, a sandy mane and a very human cough.
  Dust oracle:
    HP: 6
    STR: 6
    DEX: 17
    WIL: 17
    Attack: scouring wind (d8)
    Special: It foretells one foe’s next attack, which is then Impaired.
    Wants: To be asked the right question at last.
    Terrain: Desert
    text: A whirl of sand in the shape of whoever is looking at it.
  Feral sheepdog:
    HP: 2
    STR: 8
    DEX: 13
    WIL: 9
    Attack: bite (d6)
    Special: Two of them can herd one foe away from the rest, unless that foe makes a WIL Save.
    Wants: A flock. The party will do.
    Terrain: Hills
    text: A matted collie with the stub of a rope at its neck.
  Frost hermit:
    HP: 6
    STR: 8
    DEX: 9
    WIL: 18
    Attack: icy touch (d8)
    Special: Whoever takes the offered hand makes a STR Save or gains 1 Fatigue.
    Wants: To remember what being warm was like.
    Terrain: Mountains
    text: Barefoot in the snow, with a beard of icicles that chime.
  Glass scorpion:
    HP: 7
    Armor: 2
    STR: 14
    DEX: 12
    WIL: 8
    Attack: sting (d10)
    Special: In sunlight it dazzles, so ranged attacks on it are Impaired.
    Wants: Shade, such as a tent.
    Terrain: Desert
    text: Pony-sized and clear as a bottle, with its last meal on show.
  Grandmother pike:
    HP: 8
    Armor: 1
    STR: 16
    DEX: 12
    WIL: 10
    Attack: jaws (d10)
    Special: She tips a boat. All aboard make a DEX Save or go in.
    Wants: To have the oldest hook taken out.
    Terrain: Swamp
    text: As long as a punt, with a century of hooks in her lip.
  Heron witch:
    HP: 5
    STR: 9
    DEX: 15
    WIL: 16
    Attack: bill (d8)
    Special: She spears a foe’s reflection, and the wound ignores Armor.
    Wants: A secret that nobody else has been told.
    Terrain: Swamp
    text: A grey shawl on two very long legs, whose knees bend backward.
  Ibex:
    HP: 2
    STR: 11
    DEX: 15
    WIL: 6
    Attack: horns (d6)
    Special: Whoever it butts on a ledge makes a STR Save or goes over.
    Wants: Salt, even from a sweaty pack strap.
    Terrain: Mountains
    text: Yellow eyes, ridged horns and no respect for the drop.
  Lantern stag:
    HP: 6
    STR: 12
    DEX: 16
    WIL: 17
    Attack: antlers (d8)
    Special: Whoever meets its eye makes a WIL Save or follows it for a Watch.
    Wants: To lead someone to a body that lies unburied.
    Terrain: Woods
    text: A white hart with a small flame on every tine.
  Moss-backed bear:
    HP: 8
    Armor: 1
    STR: 16
    DEX: 9
    WIL: 11
    Attack: claws (d10)
    Special: Lying still, it passes for a bank of moss until someone sits on it.
    Wants: To finish a sleep that began nine years ago.
    Terrain: Woods
    text: Ferns grow along its spine, and wrens nest behind its ears.
  Peat cutter:
    HP: 3
    STR: 12
    DEX: 9
    WIL: 10
    Attack: spade (d6)
    Special: Backs over ground that only looks firm. Pursuers make a DEX Save or stick fast.
    Wants: A buyer for what came up with the peat.
    Terrain: Swamp
    text: Brown to the thighs, and never without a long, thin spade.
  Poacher:
    HP: 3
    STR: 10
    DEX: 13
    WIL: 9
    Attack: bow (d6)
    Special: Retreats over hidden snares. Pursuers make a DEX Save or hang by an ankle.
    Wants: To have been somewhere else, if anyone asks.
    Terrain: Woods
    text: A coat of many pockets, some of them moving.
  Salt trader:
    HP: 3
    STR: 10
    DEX: 10
    WIL: 12
    Attack: knife (d6)
    Special: Throws salt. The target makes a DEX Save or is blind for a round.
    Wants: Water today, on a promise of silver next month.
    Terrain: Desert
    text: Blue veils, cracked lips and a pair of scales worn like a sword.
  Scree wyrm:
    HP: 10
    Armor: 2
    STR: 16
    DEX: 11
    WIL: 12
    Attack: jaws (d10)
    Special: It shrugs, and the slope slides. All below make a DEX Save or take d8 damage.
    Wants: Quiet, while its eggs hatch.
    Terrain: Mountains
    text: Forty feet of grey scales, each like a loose stone.
  Shepherd:
    HP: 3
    STR: 10
    DEX: 11
    WIL: 11
    Attack: sling (d4)
    Special: A whistle brings 1d4 more over the hill in three rounds.
    Wants: The ewe that went into the barrow.
    Terrain: Hills
    text: A felt cloak, a long stare and a lamb under one arm.
  Smuggler:
    HP: 4
    Armor: 1
    STR: 11
    DEX: 12
    WIL: 10
    Attack: crossbow (d8)
    Special: Cuts a rope that was rigged long ago, and the path behind falls away.
    Wants: To cross the pass before the moon rises.
    Terrain: Mountains
    text: Muffled to the eyes, with sacking tied over the mule’s hooves.
  Thunder bull:
    HP: 9
    Armor: 1
    STR: 17
    DEX: 8
    WIL: 12
    Attack: horns (d10)
    Special: Its stamp is a thunderclap. All who are Near make a STR Save or fall.
    Wants: The highest ground, before the storm breaks.
    Terrain: Grassland
    text: A black bull as tall as a hayrick, with sparks crawling between its horns.
  Tin miner:
    HP: 3
    STR: 13
    DEX: 8
    WIL: 10
    Attack: pick (d6)
    Special: Knocks out a prop, and the ground drops from under one foe who fails a DEX Save.
    Wants: To keep a new seam secret.
    Terrain: Hills
    text: Stooped and squinting, with a candle stuck to the hat.
  Toll rider:
    HP: 4
    Armor: 1
    STR: 12
    DEX: 12
    WIL: 9
    Attack: lance (d8)
    Special: After a charge across open ground, the lance is Enhanced.
    Wants: A coin for each leg, and to be called Captain.
    Terrain: Grassland
    text: A fine horse, a patched tabard and a dead lord’s seal.
  Walking haystack:
    HP: 7
    STR: 14
    DEX: 5
    WIL: 15
    Attack: pitchfork (d8)
    Special: It swallows one foe who fails a DEX Save, and fire harms them both.
    Wants: A barn, before it rains.
    Terrain: Grassland
    text: Last year’s hay, shuffling along on a great many small feet.
  Well guard:
    HP: 4
    Armor: 1
    STR: 12
    DEX: 12
    WIL: 11
    Attack: spear (d8)
    Special: Holds a knife to the well rope, and will cut it.
    Wants: Relief, which is eleven years late.
    Terrain: Desert
    text: Sun-bleached mail, and a key on a chain of office.
