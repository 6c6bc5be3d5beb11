title: Saltmere
description: Travel on a tidal coast.
language: en-GB
base_url: https://example.com/saltmere/
accent: "#1f4e79"
logo: images/buoy.svg
papers: [a5]
credit: Text by the *harbour office*.
booklet: true
strings:
  table.result: Outcome
rule_sets:
  coast:
    title: The Coast
    description: Mud, tides and smugglers.
    credit: Charted by the pilots.
    accent: "#2f5d50"
    booklet: true
  isles:
    title: The Isles
    booklet: false
