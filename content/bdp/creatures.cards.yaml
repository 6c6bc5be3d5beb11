title: Example Creatures
table:
  - grassland-creatures
  - woods-creatures
  - hills-creatures
  - mountains-creatures
  - swamp-creatures
  - desert-creatures
size: 63x48mm
