panels: 1
blocks: [dues]
