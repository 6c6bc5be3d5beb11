title: Expirations
when: On an Expiration
columns: [Loss, To avert it]
rows:
  - [((1d4+1)) rations spoil, Needs a cook]
  - [A pack animal bolts, Needs a teamster]
  - [An axle cracks, Needs a wainwright]
  - [The party is lost, Needs a guide]
  - [A tent pole snaps, Needs a carpenter]
  - [A horseshoe is lost, Needs a farrier]
