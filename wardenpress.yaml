title: Wardenpress Wilderness
edition: warden
description: Three ways to run overland travel, with tables to roll, journeys to track and screens to print.
accent: "#2f5d50"
papers: [letter, a4]
mark_once: †

rule_sets:
  bdp:
    title: "Block, Dodge, Parry: Wilderness"
    description: Pointcrawl travel in three Watches a day, where weather and Fatigue wear the party down.
    theme: grimoire
    accent: "#8a3324"
    credit: >-
      Adapted and reworded from Block, Dodge, Parry by Lars Huijbregts / Dice Goblin Games
      ([blockdodgeparry.com](https://blockdodgeparry.com)),
      [CC BY-SA 4.0](https://creativecommons.org/licenses/by-sa/4.0/); unofficial.
      † marks this project's rulings.
  hex:
    title: Hex Travel
    description: Six-mile hexes, six Watches a day, and a Hazard Roll for every one of them.
    theme: starport
    accent: "#1f4e79"
    credit: >-
      Mechanics restated from [glog.hestia.network](https://glog.hestia.network);
      its licence is not known, and none is claimed for it.
      † marks this project's rulings.
  cairn:
    title: "Cairn 2e: Wilderness"
    description: Point-to-point journeys with four actions, six kinds of weather and dangerous nights.
    theme: storybook
    accent: "#3d5a2a"
    credit: >-
      Adapted and reworded from Cairn by Yochai Gal ([cairnrpg.com](https://cairnrpg.com)),
      [CC BY-SA 4.0](https://creativecommons.org/licenses/by-sa/4.0/); unofficial.
      † marks this project's rulings.
