"""A small bestiary that several tests share."""

BESTIARY = """
title: Bestiary
line: "{HP} HP, {Armour} Armour, {Attack}"
track: HP
entries:
  Marsh ghoul:
    HP: 6
    Armour: 1
    Attack: claws (d6)
    Terrain: [Swamp, Woods]
    text: Waits where the causeway dips.
  Leech:
    HP: 1d4
    Attack: bite (d4)
    Terrain: Swamp
  Bear:
    HP: 12
    Armour: 1
    Attack: paws (d8)
    Terrain: Woods, Hills
"""
