title: Sleep
when: At dawn.†
label: Slept
columns: [Fatigue]
rows:
  Under 8 hours: Gain 1
  8 hours: Remove 1
  8 hours, warm, safe and fed: Remove 1d6
note: Any two Watches make 8 hours.†
