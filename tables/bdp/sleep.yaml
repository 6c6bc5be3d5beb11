title: Sleep
when: Each night
label: Sleep
columns: [Effect]
rows:
  None: Deprived
  Perilous: Not Deprived, but Fatigue stays
  Normal: Clears Fatigue
  Comfortable: Clears Fatigue; restores 1 ability point
note: Normal sleep needs a bedroll, and a tent in rain, cold, fall or winter. Without them it is Perilous.†
