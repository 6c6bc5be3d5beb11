title: Discoveries
when: On a Discovery
roll: d6
choice: terrain
columns: [Grassland, Woods, Hills, Mountains, Swamp, Desert]
rows:
  1:
    Grassland: A drover’s cache of ((1d4)) ((plural ration/rations))
    Woods: A poacher’s larder of ((1d4)) ((plural ration/rations))
    Hills: Cheeses in a cave, for ((1d4)) ((plural ration/rations))
    Mountains: A pilgrims’ dole box, with ((1d4)) ((plural ration/rations))
    Swamp: Eels in a smokehouse, for ((1d4)) ((plural ration/rations))
    Desert: A sealed jar of dates, for ((1d4)) ((plural ration/rations))
  2:
    Grassland: A ring of mushrooms, for a Foraging yield
    Woods: Hazels and bilberries, for a Foraging yield
    Hills: An orchard run wild, for a Foraging yield
    Mountains: A ledge of cloudberries, for a Foraging yield
    Swamp: Cress and cattail roots, for a Foraging yield
    Desert: Prickly pears, for ((1d4)) ((plural ration/rations))
  3:
    Grassland: A tipped cart, with a tent and a pot
    Woods: A bow, hung in a hollow yew
    Hills: A miner’s lamp and rope, at an adit
    Mountains: Rope and spikes, left on a cliff
    Swamp: A punt, with a fishing rod aboard
    Desert: A tent, bared by the wind
  4:
    Grassland: A spring under a lone thorn, to fill every skin
    Woods: A pitch pine, for ((1d4)) ((plural torch/torches))
    Hills: A clear dew pond, to fill every skin
    Mountains: A hot spring, for Comfortable sleep
    Swamp: A stilt hut’s rain butt, to fill every skin
    Desert: A cistern under a slab, to fill every skin
  5:
    Grassland: A rain cloak, on a scarecrow
    Woods: A woodward’s hut, for Comfortable sleep
    Hills: Fleeces in a fold, for a bedroll
    Mountains: A winter cloak; its owner is past caring
    Swamp: A bronze spear, bright in the peat
    Desert: A stray camel, saddled
  6:
    Grassland: ((landmark))
    Woods: ((landmark))
    Hills: ((landmark))
    Mountains: ((landmark))
    Swamp: ((landmark))
    Desert: ((landmark))
