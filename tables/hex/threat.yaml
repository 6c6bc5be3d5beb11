# Each row suits any weather, and every terrain that its column stands for.
title: Threats
when: On a Threat
roll: d6
choice: terrain
columns: [Open, Difficult]
rows:
  1:
    Open: ((1d6+1)) [[Deserter|deserters]] want the party’s boots
    Difficult: ((1d6+1)) [[Deserter|deserters]] hide here, and want no witnesses
  2:
    Open: A hungry [[Bear|bear]] has the party’s scent
    Difficult: A hungry [[Bear|bear]] holds the only way through
  3:
    Open: The only bridge over a ravine hangs by one rope
    Difficult: The only walkway is rotten, and gives way halfway
  4:
    Open: A frightened herd stampedes toward the party
    Difficult: Foul air seeps from the ground; Test Might or take 1 Fatigue
  5:
    Open: ((2d4)) [[Wolf|wolves]] close in from both sides
    Difficult: ((2d4)) [[Wolf|wolves]] follow, waiting for a straggler
  6:
    Open: A trapper’s pit opens under the leader
    Difficult: The ground gives way, and takes a pack with it
