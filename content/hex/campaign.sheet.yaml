title: Campaign sheet
rows:
  - - calendar: Calendar
      hint: Note each day’s weather.
    - group: Where we stopped
      width: 0.5
      rows:
        - [Place, {field: Hex, width: 0.6}]
        - [{track: Watch, boxes: [1, 2, 3, 4, 5, 6]}]
        - [{lines: What comes next}]
  - [{grid: Known routes, columns: [From hex, To hex, Hexes on the way, Watches]}]
  - [{grid: People met, columns: [Name, Where, What they want of us]}]
  - - grid: Clues not yet paid off
      hint: Tick one when the party finds what it leads to.
      columns: [Day, What the party saw, What it foretells]
      boxes: [Paid]
