# The source has no rules for fighting, so these are numbers that most games can use.
title: Example Bestiary
line: "{HP} HP, {Armor} Armor, {Attack}"
track: HP
entries:
  Bear:
    HP: 16
    Armor: 1
    Attack: claws (d10)
    Special: It hugs whoever it hits, until they pass a Might Test.
    Wants: The rations, and it knows which pack they are in.
    text: Ribs show through its winter coat.
  Bee swarm:
    HP: 4
    Armor: 0
    Attack: stings (d4)
    Special: Only smoke, fire or water can harm it.
    Wants: To keep its honey.
    text: A brown cloud with one opinion.
  Boar:
    HP: 7
    Armor: 1
    Attack: tusks (d6)
    Special: Whoever it charges must Test Might or be knocked flat.
    Wants: Dry ground, and nobody else on it.
    text: Caked in fen mud, with salt sores on its legs.
  Corvin Hale:
    HP: 6
    Armor: 0
    Attack: sword cane (d6)
    Special: He offers one attacker 50 gold to change sides, and has it on him.
    Wants: Every field in the Vale, white with salt.
    text: A neat grey man who tastes the soil wherever he stands.
  Deserter:
    HP: 5
    Armor: 1
    Attack: spear (d6)
    Special: Three together form a hedge of spears, and strike first.
    Wants: Boots, and a road with no officers on it.
    text: A uniform turned inside out, and feet bound in rags.
  Drowned monk:
    HP: 8
    Armor: 1
    Attack: knotted rope (d6)
    Special: Whoever he grips must Test Might or gain 1 Fatigue, coughing brine.
    Wants: To ring for evening prayer, as he was told to.
    text: His habit streams with water, and small crabs live in the hood.
  Dunstan:
    HP: 7
    Armor: 0
    Attack: pick (d8)
    Special: At dusk he spews sea water enough to put out any fire.
    Wants: To take the clapper down, and sleep.
    text: A big man with a burnt hand and a wet cough.
  Eel folk:
    HP: 5
    Armor: 0
    Attack: eel spear (d6)
    Special: They slip under the water, and come up behind you a round later.
    Wants: The eels back, and an apology from Withy Cross.
    text: Marsh people in oiled capes, who stand to row.
  Farm dog:
    HP: 3
    Armor: 0
    Attack: bite (d4)
    Special: Its bark brings whoever else is in the hex.
    Wants: Its family to come home.
    text: One ear up, and lying across the door.
  Hale’s guard:
    HP: 6
    Armor: 2
    Attack: crossbow (d8)
    Special: Throws a weighted net. The target must Test Might to get free.
    Wants: To be paid before the questions start.
    text: New mail, already rusting in the salt air.
  Hothead:
    HP: 4
    Armor: 0
    Attack: flail (d6)
    Special: Throws a torch at whatever the party is protecting.
    Wants: Someone to blame by nightfall.
    text: A farmer’s son, with salt on his boots and cider on his breath.
  Lame wyvern:
    HP: 24
    Armor: 3
    Attack: bite (d10)
    Special: Whoever its tail stings must Test Might or gain 2 Fatigue.
    Wants: The tolling to stop.
    text: It drags one foot, and sleeps with a wing over its ears.
  Runaway beast:
    HP: 9
    Armor: 0
    Attack: horns or hooves (d6)
    Special: It bolts through the party. All in its way Test Might or drop what they hold.
    Wants: The sweet grass uphill.
    text: It trails a rope, and most of a gate.
  Seal:
    HP: 6
    Armor: 0
    Attack: bite (d6)
    Special: It pulls one swimmer under for a round.
    Wants: To warn somebody.
    text: Round-eyed and hoarse from barking.
  Smuggler:
    HP: 5
    Armor: 1
    Attack: cutlass (d6)
    Special: Flashes the lamp, and 1d4 more row in.
    Wants: Hale’s cargo, with no witnesses.
    text: Tarred pigtail, dry boots and a shuttered lamp.
  Vale folk:
    HP: 3
    Armor: 0
    Attack: a tool of the trade (d4)
    Special: Runs to the reeve, who hears of it within a day.
    Wants: Dry feet, and things as they were.
    text: Any farmer, miner, poacher, bailiff or hermit whom the party provokes.
  Wolf:
    HP: 5
    Armor: 0
    Attack: bite (d6)
    Special: When two bite one target, it must Test Might or be pulled down.
    Wants: The slowest mount.
    text: Long legs, wet fur and no hurry.
