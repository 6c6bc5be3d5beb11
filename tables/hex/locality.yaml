title: Localities
when: On a Locality
rows:
  - Fog settles on the low ground
  - A storm builds, and may turn extreme
  - A rival gets one step nearer their goal
  - Beacons are lit, hill after hill
  - A ruined mill still turns
  - Fresh offerings lie at a standing stone
note: This project’s example.
