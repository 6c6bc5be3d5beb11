title: Time, Gear and Skill
when: With two of the three
roll: d6
rows:
  1: Failure
  2-3: Success at a cost
  4-6: Success
note: With all three, succeed. With one or none, fail.
