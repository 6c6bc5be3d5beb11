# Each creature is written once. The tables in creatures.yaml link to it by name.
title: Example Bestiary
line: "{HP} HP, {Armor} Armor, {STR} STR, {DEX} DEX, {WIL} WIL, {Attack}"
track: HP
entries:
  Ash wolf:
    HP: 4
    STR: 12
    DEX: 14
    WIL: 8
    Attack: bite (d8)
    Special: It shakes out a cloud of ash that smothers every nearby flame.
    Wants: To lie in your fire.
    Terrain: Tough
    text: Grey as a dead hearth, it leaves warm footprints.
  Barley wife:
    HP: 6
    STR: 11
    DEX: 13
    WIL: 16
    Attack: sickle (d8)
    Special: The crop closes round one foe, who must pass a WIL save to find a way out.
    Wants: The last sheaf, which nobody left for her.
    Terrain: Easy
    text: A tall woman plaited from straw, with poppies for eyes.
  Blind serpent:
    HP: 9
    Armor: 1
    STR: 16
    DEX: 12
    WIL: 8
    Attack: coils (d10)
    Special: It strikes whoever last made a sound, even in total darkness.
    Wants: Warmth, which it tastes on the air.
    Terrain: Perilous
    text: White and eyeless, and as thick as a barrel.
  Coffin rook:
    HP: 1
    STR: 4
    DEX: 15
    WIL: 9
    Attack: beak (d4)
    Special: The flock mobs whoever has the least HP, whose attacks are then impaired.
    Wants: Coffin nails, for its nest.
    Terrain: Easy
    text: A bald-faced bird that paces beside you, as if measuring.
  Exile:
    HP: 5
    Armor: 1
    STR: 13
    DEX: 12
    WIL: 14
    Attack: spear (d8)
    Special: Knows every ledge here, and never fights from the lower ground.
    Wants: A letter carried home.
    Terrain: Perilous
    text: Court dress, mended with gut and rabbit skin.
  Feral ox:
    HP: 5
    STR: 16
    DEX: 7
    WIL: 6
    Attack: horns (d8)
    Special: It charges anyone who holds a rope, and that attack is enhanced.
    Wants: Never to be led again.
    Terrain: Easy
    text: Half a yoke still hangs from its neck.
  Lichen troll:
    HP: 12
    Armor: 1
    STR: 18
    DEX: 8
    WIL: 7
    Attack: fists (d10)
    Special: It regains d6 HP each round that it touches bare rock.
    Wants: To be told that it has grown.
    Terrain: Perilous
    text: A crag with knuckles, blotched orange and grey.
  Mist widow:
    HP: 5
    STR: 6
    DEX: 15
    WIL: 16
    Attack: cold hands (d8)
    Special: Whoever replies to her must pass a WIL save or walk off into the fog.
    Wants: Someone to answer to her husband’s name.
    Terrain: Perilous
    text: A wet veil with nobody much behind it.
  Mummer:
    HP: 3
    STR: 9
    DEX: 14
    WIL: 12
    Attack: knife (d6)
    Special: Swaps masks in a scuffle, so that one blow lands on the wrong person.
    Wants: An audience, and then its purses.
    Terrain: Easy
    text: A horse’s skull, a coat of ribbons and nobody’s real voice.
  Outlaw:
    HP: 4
    Armor: 1
    STR: 11
    DEX: 13
    WIL: 9
    Attack: bow (d6)
    Special: Always has a friend up a tree, whose first shot is enhanced.
    Wants: A pardon, or failing that, your dinner.
    Terrain: Tough
    text: A branded thumb, and a dead forester’s good boots.
  Pilgrim:
    HP: 2
    STR: 9
    DEX: 10
    WIL: 13
    Attack: staff (d6)
    Special: Kneels and prays aloud. An attacker must pass a WIL save to strike.
    Wants: Company as far as the next shrine.
    Terrain: Easy
    text: Bare feet, and a hat heavy with tin badges.
  Quilled lynx:
    HP: 5
    Armor: 1
    STR: 11
    DEX: 16
    WIL: 9
    Attack: claws (d8)
    Special: Whoever hits it from arm’s length takes d4 damage from the quills.
    Wants: The bird that it was stalking before you came.
    Terrain: Tough
    text: A tufted cat that rattles when it is annoyed.
  Resin tapper:
    HP: 3
    STR: 12
    DEX: 11
    WIL: 10
    Attack: hook (d6)
    Special: Flings hot pitch. The target passes a DEX save or is glued to what they hold.
    Wants: To know who has been bleeding the trees dry.
    Terrain: Tough
    text: Sticky to the elbows, and stuck all over with needles and moths.
  Shield louse:
    HP: 3
    Armor: 2
    STR: 12
    DEX: 6
    WIL: 4
    Attack: jaws (d6)
    Special: It curls into a ball with 3 Armor, and rolls downhill at you.
    Wants: Leather, the older the better.
    Terrain: Perilous
    text: A woodlouse that could be taken for a dropped buckler.
  Thorn child:
    HP: 3
    STR: 7
    DEX: 15
    WIL: 13
    Attack: barbs (d6)
    Special: Whoever it hugs must pass a STR save or take root until dusk.
    Wants: One more player for a game with no rules.
    Terrain: Tough
    text: A knot of briars in a stolen smock.
  Tithe reeve:
    HP: 4
    Armor: 1
    STR: 12
    DEX: 10
    WIL: 11
    Attack: mace (d8)
    Special: Writes down a name. The next village shuts its doors to that person.
    Wants: One tenth of whatever you carry.
    Terrain: Easy
    text: A chain of office, and a tally stick notched to the end.
  Tomb thief:
    HP: 3
    STR: 10
    DEX: 14
    WIL: 8
    Attack: crowbar (d6)
    Special: Tosses over a cursed trinket. Whoever catches it gains a Fatigue.
    Wants: Someone else to go in first.
    Terrain: Perilous
    text: Pale and dusty, with a ring on every finger and none that fits.
  Walking milestone:
    HP: 8
    Armor: 3
    STR: 17
    DEX: 4
    WIL: 12
    Attack: topple (d10)
    Special: It stands across the path, and the way round takes a Watch.
    Wants: To see the town whose name it bears.
    Terrain: Tough
    text: A mossy stone whose number is smaller each time you look.
