grid: |
  P F
  H P
legend: {P: plains, F: forest, H: hills}
stock: fen/villager
