title: Campaign sheet
rows:
  - - calendar: Calendar
      hint: Note each day’s weather.
    - group: Where we stopped
      width: 0.5
      rows:
        - [Place, {field: Season, width: 0.7}]
        - [{track: Watch, boxes: [Morning, Afternoon, Night]}]
        - [{lines: What comes next}]
  - [{grid: Known routes, columns: [Starting point, Destination, Path, Terrain, Watches]}]
  - [{grid: People met, columns: [Name, Where, What they want of us]}]
  - - grid: Signs not yet paid off
      hint: Tick one when it comes true.
      columns: [Day, What the party saw, What it foretells]
      boxes: [Paid]
