# The travel procedure behind the planner, the tracker and the paper sheet.
# Each † marks one of the rulings in tables/hex/rulings.yaml.
title: Hex Journey
kind: hexcrawl
description: List the hexes ahead, see what they will cost, then cross them Watch by Watch.
event_on_arrival: true

# Three Day Watches, then three Night Watches.
watches:
  - {title: Watch 1, usual: &day [reorient, ride if pace is hard, travel, sleep]}
  - {title: Watch 2, usual: *day}
  - {title: Watch 3, usual: *day}
  - title: Watch 4
    night: true
    usual: [ride if march and pace is hard, travel if march, guard]
  - {title: Watch 5, night: true, usual: sleep}
  - {title: Watch 6, night: true, usual: sleep}

# Asked for each hex. One hex a Watch, and the speeds multiply.†
route:
  terrain:
    options:
      open: {covers: [plains, fields, scrub, forest, pines, hills, desert, snow]}
      difficult: {speed: 1/2, covers: [swamp, jungle, mountains]}
  road:
    options:
      no:
      yes: {speed: 2}

# On a map, a road over water is a bridge or a ferry.
impassable: [water if not boat]

setup:
  pace:
    options: {foot: On foot, mounted: Mounted, hard: Riding hard}
  danger:
    title: Hazard penalty
    options:
      0: None
      1: {title: −1, modifier: -1}
      2: {title: −2, modifier: -2}
      3: {title: −3, modifier: -3}
  march:
    title: Forced March
    note: Travel a fourth Watch each day.
  boat:
    note: On a map, water is crossed as open ground.†
  specialist:
    title: Specialists in the party
    note: A teamster, wainwright or guide may avert an Expiration.

# Standing choices. Only the forecast sees them; the tracker asks instead.
assumptions:
  pay:
    title: Pay for Exhaustion with
    options: {fatigue: Fatigue, time: A Watch's rest}
  guards:
    title: Someone stands guard all night
    options: [Yes, No]

counters:
  fatigue: {title: Fatigue, for: character}
  mount:
    title: Mount's Fatigue
    for: character
    most: 4
    shown: pace is not foot
    when_full: {say: "{who}: mount dead of Fatigue.", set: {mount: 0, pace: foot}}
  slept: {title: Watches slept, for: character, lasts: day, shown: slept}
  marched: {for: character, lasts: day}
  searched: {lasts: leg}
  rations: Rations
  threats:

marks:
  extreme: Extreme weather
  lost: Lost
  fortified: Fortified camp
  comfort: {title: Warm and safe, lasts: day}
  resting: {title: Must rest, shown: resting}
  foraged: {lasts: day}
  fed: {for: character, lasts: day}
  guarded: {lasts: watch}
  outside: {for: character, lasts: watch}
  expiring: {lasts: watch}
  offered: {lasts: watch}  # has had the chance to avert this Expiration

traits:
  savvy: {start: 10, least: 3, most: 18}
  might: {start: 10, least: 3, most: 18}
  skilled: Skilled against Expirations

actions:
  travel:
    note: Only obvious features are found.
    needs: not lost and not resting
    steps:
      - move: 1
      - set: {fortified: no}
      - do: march

  ride:
    title: Ride Hard
    note: Twice the speed, for 1 Fatigue each to mount and rider.
    needs: pace is not foot and not lost and not resting
    steps:
      - move: 2
      - set: {fortified: no}
      - add: {fatigue: 1, mount: 1}
      - do: march

  explore:
    note: One Watch, or two in difficult terrain.†
    needs: not resting
    steps:
      - add: {searched: 1}
      - if: terrain is difficult and searched < 2
        say: Half the hex is searched. One more Watch will finish it.
        else: {say: The hex is searched. Reveal any hidden feature., reveal: yes}
      - do: march

  reorient:
    note: The party finds its way again.
    needs: lost and not resting
    steps: {set: {lost: no, outside: yes}}

  forage:
    note: The party's best Savvy is Tested.
    needs: not resting
    steps:
      - set: {foraged: yes, outside: yes}
      - everyone:
          roll: forage
          modifier: savvy
          results:
            Success: {add: {rations: rolled}}

  fortify:
    note: The party's best Savvy is Tested.
    needs: not resting
    steps:
      everyone:
        roll: fortify
        modifier: savvy
        results:
          Success: {set: {fortified: yes}}

  sleep:
    note: Each character needs two Watches a day.†
    steps:
      if: extreme and not fortified
      say: "{who}: no good comes of rest without a Fortified camp."
      else: {add: {slept: 1}}

  guard:
    note: With no guard at night, a Clue is a Threat.
    steps: {set: {guarded: yes}}

each_watch:
  - if: resting and extreme and not fortified
    say: Rest in the open does no good in this weather, so the Exhaustion costs Fatigue.†
    do: tire
  - set: {resting: no}
  - if: extreme and outside or extreme and not fortified
    each:
      roll: exposure
      modifier: might
      results:
        Failure: {add: {fatigue: 1}}
  - if: night and not guarded and not guards
    roll: hazard:unguarded
    modifier: danger
    brief: Expiration
    results: &hazards
      Threat: {add: {threats: 1}}
      Exhaustion: {do: exhaustion}
      Expiration: {do: expiration}
    else: {roll: hazard, modifier: danger, brief: Expiration, results: *hazards}

# Dawn.†
day_end:
  - if: foraged
    set: {fed: yes}
    else:
      each: {if: rations, add: {rations: -1}, set: {fed: yes}}
  - {if: not fed, say: "{who}: nothing to eat."}
  - {if: slept < 2, say: "{who}: less than 8 hours of sleep.", add: {fatigue: 1}}
  - if: slept >= 2 and comfort and fed
    each: {add: {fatigue: -1d6}}
    else: {if: slept >= 2, add: {fatigue: -1}}
  - add: {mount: -1}

# A day spent warm, safe and fed.†
settlement:
  - each: {if: fatigue, add: {fatigue: -1d6}}
  - add: {mount: -1}
  - set: {resting: no, lost: no}

routines:
  march:
    - add: {marched: 1}
    - set: {outside: yes}
    - {if: marched >= 4, say: A Forced March., do: tire}

  tire:
    if: pace is foot
    add: {fatigue: 1}
    else: {add: {mount: 1}}

  exhaustion:
    - {if: extreme and not fortified, say: "While this weather lasts, only a Fortified camp gives rest."}
    - ask: Exhaustion. Push on, or rest?
      assume: pay
      answers:
        fatigue: {title: Take 1 Fatigue, steps: {do: tire}}
        time: {title: Rest next Watch, steps: {set: {resting: yes}}}

  expiration:
    - roll: expiration
      results:
        1d4+1 rations spoil: [{do: avert}, {if: expiring, add: {rations: -rolled}}]
        The party is lost: [{do: avert}, {if: expiring, set: {lost: yes}}]
    - {if: not offered, do: avert}

  avert:
    - set: {expiring: yes, offered: yes}
    - if: specialist
      ask: Does a specialist avert the Expiration?†
      answers:
        no: "No"
        yes: {title: "Yes", steps: {set: {expiring: no}}}
    - if: expiring and skilled
      ask: "{who}: Test to avert the Expiration? It takes the right skill and supplies."
      answers:
        no: No Test
        test:
          title: Test Savvy
          steps:
            roll: test
            modifier: savvy
            results:
              Success: {set: {expiring: no}}
    - {if: not expiring, say: The loss is averted.}

forecast:
  supply: rations
  expect:
    threats: Threats
    fatigue: Fatigue each, before rest
    mount: Fatigue for each mount, before rest
  assumes:
    - {if: not march, say: "Three Watches of travel and two of sleep each day, in ordinary weather."}
    - {if: march, say: "Four Watches of travel and two of sleep each day, in ordinary weather."}
    - A lost party Reorients by day. No Expiration is averted.
    - Rations to pack leave none spare for those that spoil.
    - No time lost to a Threat, a Locality or a Clue.

sheet:
  party: 4
  prerolled_days: 6
  procedure:
    Each Watch:
      - "Choose: Travel, Explore, Reorient, Forage, Fortify, Sleep or Guard."
      - Cross 1 hex.† Halve it in swamp, jungle or mountains, double it on a road, and again to Ride Hard.
      - While **Lost**, cross none.†
      - From the 4th Watch on the move, tick **Forced March** for 1 Fatigue.† Each Fatigue fills a slot.†
      - Roll a Hazard.† At night with no guard, a Clue is a Threat.
    When mounted:
      - The mount takes Exhaustion and Forced Marches. Riding Hard costs both 1 Fatigue. A mount dies of its 4th.
    In extreme weather:
      - Each exposed Watch, a failed Might Test costs 1 Fatigue. Only a Fortified camp gives rest.
    At dawn:
      - Each eats a ration, unless the party Foraged.†
      - Under two Watches of Sleep costs 1 Fatigue.† Two remove 1, or 1d6 if warm, safe and fed.
      - Mounts recover 1.†
      - Choose the weather, or roll it. Hail and gales are **Extreme**.
  each_day:
    Weather: {roll: weather, boxes: [Extreme], width: 5, example: Low cloud}
    Party: {boxes: [Lost, Fortified], width: 1}
  each_watch:
    Action: {width: 14, example: Travel}
    Hexes crossed: {width: 1, example: ½}
    In hex: {width: 6, example: "0405"}
    Forced March: {boxes: ["+1"], night_only: true}
    Guard: {width: 10, night_only: true}
    Hazard:
      roll: hazard
      at_night: {No guard: "hazard:unguarded"}
      width: 35
      example: "8, Clue: smoke"
  tracks:
    Fatigue: 10
    Rations: 6
    Guard rota: [W4, W5, W6]
    Mount’s Fatigue: [1, 2, 3, Dead]
  cards:
    Character: {Fatigue: 10, Rations: 6}
    Mount: {Fatigue: [1, 2, 3, Dead], Rations: 6}
