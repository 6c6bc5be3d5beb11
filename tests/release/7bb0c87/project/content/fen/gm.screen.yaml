title: Ferry screen
panels:
  - {title: Sky, blocks: [weather, omens]}
  - {title: Folk, blocks: [villager, "play.md#getting-lost"]}
