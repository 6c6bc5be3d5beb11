title: Distance
when: Setting out, start with
label: Distance
columns: [Watches]
rows:
  Short: "+1"
  Medium: "+2"
  Long: "+3"
note: Vast terrain adds up to 2 more.
