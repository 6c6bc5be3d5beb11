# The terrain is chosen once. Every table that leads here inherits the choice.
title: Encounter
choice: terrain
columns: [Creature, Ground, Surprise, Reaction]
rows:
  Grassland: [((grassland-creatures)), ((grassland)), ((surprise)), ((reaction))]
  Woods: [((woods-creatures)), ((woods)), ((surprise)), ((reaction))]
  Hills: [((hills-creatures)), ((hills)), ((surprise)), ((reaction))]
  Mountains: [((mountains-creatures)), ((mountains)), ((surprise)), ((reaction))]
  Swamp: [((swamp-creatures)), ((swamp)), ((surprise)), ((reaction))]
  Desert: [((desert-creatures)), ((desert)), ((surprise)), ((reaction))]
note: Plains are Grassland. Forest and jungle are Woods.†
