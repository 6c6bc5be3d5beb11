id: digits
roll: d66
rows: {11-26: Low, 31-46: Middle, 51-66: High}
---
id: percent
roll: d%
rows: {01-40: Sand, 41–95: Shingle, 96-00: Amber}
---
id: zero
roll: d10
zero_based: true
rows: {0: Nought, "1, 3, 5": Odd, "2, 4": Even, 6+: Many}
---
id: best
roll: 4d6kh3
rows: {9 or less: Weak, 10-14: Able, 15+: "Strong, with ((3d6x10)) coins"}
---
id: drift
roll: 1d4-1d4
rows: {-3..-1: West, 0: Still, 1-3: East}
---
id: birds
roll: weighted
rows: {Gull: 5, Tern: 2, "((1d4+1)) geese": 1}
