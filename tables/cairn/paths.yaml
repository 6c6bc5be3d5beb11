title: Path
when: Then add
label: Path
columns: [Watches, Lost]
rows:
  Roads: ["0", Never]
  Trails: ["+1", 2-in-6]
  Wilderness: ["+2", 3-in-6]
