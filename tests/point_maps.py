"""A small map of points, a journey to play on it, and a plan."""

COAST = """\
title: The coast
points:
  Harbrook: {at: [1, 1], icon: village, text: Nets and ((1d1+2)) boats.}
  The tomb: {at: [5, 2], hidden: true, text: It is open.}
  Gull Rock: [2, 1]
  Saltmarsh: [2, 2]
  Far Light: [3, 1]
paths:
  - {between: [Harbrook, Gull Rock], distance: short, path: road, land: grassland}
  - {between: [Harbrook, Saltmarsh], distance: long, path: wilderness, land: swamp}
  - {between: [Gull Rock, Saltmarsh], distance: short, path: trail, land: hills}
  - {between: [Saltmarsh, The tomb], distance: long, path: wilderness, land: desert}
  - {between: [Gull Rock, Far Light], distance: medium, ascending: yes, back: {ascending: no}}
"""
JOURNEY = """\
kind: pointcrawl
watches: [Day]
route:
  distance: {options: {short: {length: 1}, medium: {length: 2}, long: {length: 3}}}
  path: [road, trail, wilderness]
  land: [grassland, swamp, hills, desert]
  ascending: {options: {no: , yes: {length: 1}}}
actions: {go: {steps: {move: 1}}, search: {steps: {reveal: yes}}}
"""
PLAN = """\
picture: plan.svg
points:
  Gate: {at: [10, 50], text: Barred.}
  Hall: {at: [50%, 25%]}
  Well: {at: [90, 50]}
paths: [[Gate, Hall, Well]]
"""
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 80 40"><path d="M0 0h9v9z"/></svg>'
