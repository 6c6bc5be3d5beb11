title: Losses
when: On a Loss
roll: d6
choice: terrain
columns: [Grassland, Woods, Hills, Mountains, Swamp, Desert]
rows:
  1:
    Grassland: "Ants in the packs: ((1d4)) ((plural ration/rations)) or +1 Watch"
    Woods: "A bear at the food: ((1d4)) ((plural ration/rations)) or a fight"
    Hills: "A pack rolls away: ((1d4)) ((plural ration/rations)) or 1 Fatigue"
    Mountains: "The rope jams: cut it, or +1 Watch"
    Swamp: "Mould: ((1d4)) ((plural ration/rations)), or +1 Watch drying"
    Desert: "A split waterskin: empty, or +1 Watch sewing"
  2:
    Grassland: "Grass fire: drop a tent, or run for 1 Fatigue each"
    Woods: "Brambles: a cloak in rags, or +1 Watch"
    Hills: "A ewe down a shaft: a rope, or +1 Watch"
    Mountains: "A narrow ledge: leave a pack, or 1 Fatigue each"
    Swamp: "Mud takes a boot: leave it, or dig for 1 Fatigue"
    Desert: "Sand buries a tent: leave it, or 1 Fatigue each"
  3:
    Grassland: "A tollgate: ((2d6)) coins, or +1 Watch round"
    Woods: "A magpie steals a tool: let it, or 1 Fatigue"
    Hills: "A boot sole parts: cut up a cloak, or 1 Fatigue"
    Mountains: "Numb fingers: burn a spear shaft, or 1 Fatigue"
    Swamp: "Midges: smoke a torch, or 1 Fatigue each"
    Desert: "A well with no rope: leave yours, or +1 Watch"
  4:
    Grassland: "A stampede: lose a pack, or 1 Fatigue each"
    Woods: "A foot in a snare: spoil a blade, or +1 Watch"
    Hills: "A barrow’s due: a weapon, or +1 Watch round"
    Mountains: "Ravens rob a bag: ((1d4)) ((plural ration/rations)) or +1 Watch"
    Swamp: "A ferryman’s price: a blade, or +1 Watch"
    Desert: "Beetles in the meal: ((1d4)) ((plural ration/rations)) or +1 Watch"
  5:
    Grassland: "A gust takes the map: let it go, or +1 Watch"
    Woods: "A forester’s fine: a bow, or work a Watch"
    Hills: "Hill fog: burn a torch, or +1 Watch"
    Mountains: "Ice steps to cut: ruin an axe, or +1 Watch"
    Swamp: "Rust overnight: lose a tool, or +1 Watch scouring"
    Desert: "Glare: tear up a cloak, or 1 Fatigue each"
  6:
    Grassland: "Hungry reapers: ((1d4)) ((plural ration/rations)), or work a Watch"
    Woods: "Ticks: burn a bedroll, or 1 Fatigue each"
    Hills: "Dogs follow: ((1d4)) ((plural ration/rations)), or 1 Fatigue each"
    Mountains: "A pass-keeper’s fee: a cloak, or haul for a Watch"
    Swamp: "A sinking mule track: drop a pack, or 1 Fatigue"
    Desert: "A parched pilgrim: a waterskin, or carry for 1 Fatigue"
note: Fatigue falls on one character unless it says “each”.
