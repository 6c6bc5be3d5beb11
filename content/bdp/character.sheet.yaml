title: Character sheet
in_booklet: true
rows:
  - - {frame: Portrait}
    - group: ""
      rows:
        - [Name, Background]
        - [{box: STR, max: true}, {box: DEX, max: true}, {box: WIL, max: true}]
        - [{box: HP, max: true}, {box: Armor}, {box: Gold}]
  - - {slots: Slots, count: 10, boxes: [Fatigue], hint: "Gear and Fatigue share them. With all 10 full, you are at 0 HP."}
  - - {usage: Waterskin, die: d8, hint: Steps down on 1–2}
    - {track: Rations, boxes: 6, hint: One meal a day}
    - {track: Deprived, boxes: [No food, No sleep], hint: You recover nothing}
  - - {lines: Notes}
    - group: ""
      rows:
        - [{track: Travel gear, boxes: [Bedroll, Tent, Rain cloak, Winter cloak]}]
        - [{lines: Skills, count: 1}]
