# Each is a way to learn of what lies ahead, so it suits any second roll.
title: Signs
when: On a Sign
roll: d6
choice: terrain
columns: [Grassland, Woods, Hills, Mountains, Swamp, Desert]
rows:
  1:
    Grassland: A warning, chalked on a milestone
    Woods: A fresh blaze, cut in an oak
    Hills: A glimpse from the next crest
    Mountains: An echo brings the sound of it
    Swamp: A message in a bobbing bottle
    Desert: A mirage shows it, upside down
  2:
    Grassland: A goose girl, running from it
    Woods: A jay repeats what it overheard
    Hills: Shepherds whistle it from hill to hill
    Mountains: A mirror flashes from a hermit’s ledge
    Swamp: The frogs fall silent, pool by pool
    Desert: Vultures stack above the spot
  3:
    Grassland: Kites wheel above the spot
    Woods: The birdsong stops on that side
    Hills: Every sheep faces the same way
    Mountains: A cairn, with a note under its top stone
    Swamp: Rags on the marker poles spell it out
    Desert: A picture, scratched on a camel’s skull
  4:
    Grassland: A saddled horse bolts from there
    Woods: A woodcutter’s dropped axe, and a scrawl
    Hills: A beacon smokes on the skyline
    Mountains: Tracks in the snow turn sharply back
    Swamp: An empty punt drifts down from it
    Desert: Caravan tracks swerve wide of it
  5:
    Grassland: A scarecrow turns to point at it
    Woods: Red thread leads from tree to tree
    Hills: A new figure, cut in the chalk
    Mountains: A frozen climber’s last diary page
    Swamp: Still water shows it, an hour early
    Desert: The wind carries voices from there
  6:
    Grassland: A drover tells of it, for a share of supper
    Woods: A poacher tells of it, if nobody tells on her
    Hills: A tinker tells of it, twice, differently
    Mountains: A pilgrim on his way down tells of it
    Swamp: An eel seller tells whoever buys an eel
    Desert: A salt trader tells of it, for a drink
