title: Expirations
columns: [Loss, Who could prevent it]
rows:
  - [((1d4+1)) rations spoil, a cook]
  - [A pack animal bolts, a teamster]
  - [An axle cracks, a wainwright]
  - [The party is lost, a guide]
  - [A tent pole snaps, a carpenter]
  - [A mount throws a shoe, a farrier]
note: This project's example.
