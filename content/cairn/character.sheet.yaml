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
  - - {track: Rations, boxes: 6, hint: One at each camp}
    - {track: Torch, boxes: 3, hint: Lightings}
    - {track: Oil can, boxes: 6, hint: Uses}
  - - {lines: Notes}
    - group: ""
      width: 0.5
      rows:
        - [{track: Deprived, boxes: [No food, No camp]}]
        - [{lines: Companions, count: 1}]
