title: Character sheet
in_booklet: true
rows:
  - - {frame: Portrait}
    - group: ""
      rows:
        - [Name]
        - [{field: Skills, hint: to Test against an Expiration}]
        - [{box: Might, hint: Extreme weather}, {box: Savvy, hint: Forage and Fortify}]
        - [{text: "To **Test**, roll d20 and add the score. It succeeds on 20 or more."}]
  - [{slots: Slots, count: 10, boxes: [Fatigue], hint: "Write gear in a slot, or tick it for a Fatigue."}]
  - - {track: Rations, boxes: 6, hint: One each day}
    - {track: Watches slept, boxes: 2, hint: Two each day}
  - - {lines: Notes}
    - group: ""
      width: 0.8
      rows:
        - [Mount]
        - [{track: Mount’s Fatigue, boxes: [1, 2, 3, Dead]}]
        - [{lines: Saddlebags, count: 1}]
