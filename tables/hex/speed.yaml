title: Speed
when: On the move
label: Ground
columns: [Travel, Ride Hard, Explore]
rows:
  Open: [1, 2, 1]
  Difficult: [½, 1, ½]
  Road: [2, 4, 1]
  Difficult road: [1, 2, ½]
note: Hexes a Watch, by the hex being entered.† Half a hex carries over.† Only swamp, jungle and mountains are difficult.† Rivers cost nothing; open water needs a boat.†
