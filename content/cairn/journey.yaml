# The travel procedure behind the planner, the tracker and the paper sheet.
# Each † marks one of the rulings in tables/cairn/rulings.yaml.
title: Cairn Journey
kind: pointcrawl
description: Add up the way from one point to the next, see what it will cost, then play it Watch by Watch.
may_arrive: not lost

watches:
  - {title: Morning, usual: [recover, travel, camp]}
  - {title: Afternoon, usual: [recover, travel, camp]}
  - {title: Night, usual: camp, night: true}

# Asked for each leg. The lengths are those of the tables.
route:
  distance:
    table: distances
    options: [Short, Medium, Long]
  path:
    table: paths
    options:
      road: {row: Roads}
      trail: {row: Trails}
      wilderness: Wilderness
  terrain:
    table: terrain
    options: [Easy, Tough, Perilous]
  vast:
    title: Vast terrain
    options:
      no: "No"
      vast: {title: Vast, length: 1}
      immense: {title: Very vast, length: 2}

setup:
  season: [Spring, Summer, Fall, Winter]
  guide:
    title: Map or guide
    note: The party cannot get lost.
  mounts:
    note: One each. A mount eats a Ration a day.
    options:
      no:
      yes: {per_day: 1}

# Standing choices. Only the forecast sees them; the tracker asks instead.
assumptions:
  pay:
    title: Pay for bad weather and Exhaustion with
    options: {fatigue: Fatigue, time: Time}
  shifts:
    title: An Environment event changes the
    options: [Terrain, Weather]

counters:
  fatigue: {title: Fatigue, for: character, most: 10, full: "Every slot is full: 0 HP"}
  rations: Rations
  encounters:

marks:
  deprived: {title: Deprived, for: character}
  lost: Lost
  nearly_there:  # only in journeys saved by version 0.1, which left a lost last Watch uncounted
  sleepless: {for: character}
  fed: {for: character, lasts: day}
  mount_fed: {for: character, lasts: day}
  camped: {for: character, lasts: day}
  travelling: {lasts: watch}
  # What has been paid today, so that a shift in the weather costs only the increase.†
  tired: {lasts: day}
  slowed: {lasts: day}
  weathered: {lasts: day}
  stumbled: {lasts: day}

traits:
  provider: Experience or gear for Supply

readings:
  weather: {table: weather, scale: [Nice, Fair, Unpleasant, Inclement, Extreme]}

each_day:
  - roll: weather

actions:
  travel:
    note: One Watch nearer.
    needs: weather is not Catastrophic and not lost
    steps:
      - set: {travelling: yes}
      - do: pay_for_weather
      - if: sleepless and not stumbled
        say: Without sleep, the going is harder.
        shift: {terrain: 1}
        set: {stumbled: yes}
      - if: path is trail and not guide
        roll: lost.Trails
        results: &lost
          Lost: {set: {lost: yes}}
      - if: path is wilderness and not guide
        roll: lost.Wilderness
        results: *lost
      - move: 1  # even if lost†

  recover:
    title: Find the Way
    note: It takes one action.†
    needs: lost and weather is not Catastrophic
    steps:
      - set: {lost: no}
      - {if: nearly_there, set: {nearly_there: no}, move: 1}

  explore:
    note: Search a large area.
    steps: {say: "{who}: a Location or Feature is discovered."}

  supply:
    note: Hunt, fish or forage. More hands, a larger die.
    steps: {gain: rations, amount: supply.Rations, upgrade: [helpers, provider]}

  camp:
    title: Make Camp
    note: Eat a Ration, set lookouts, and sleep.
    choices:
      rest:
        options: {sound: Sound, broken: Interrupted}
    steps:
      # The characters eat before any mount does.†
      - each: {if: not fed and rations, add: {rations: -1}, set: {fed: yes}}
      - if: mounts
        then:
          - each: {if: not mount_fed and rations, add: {rations: -1}, set: {mount_fed: yes}}
          - {if: not mount_fed, say: "{who}: nothing for the mount."}
      - set: {camped: yes, sleepless: no}
      - if: not fed
        say: "{who}: nothing to eat."
        else:
          - set: {deprived: no}
          - {if: rest is sound, set: {fatigue: 0}}

each_watch:
  - do: event
  - {if: night and travelling, do: event}

day_end:
  - if: not camped
    say: "{who}: no camp today."
    add: {fatigue: 1}
    set: {sleepless: yes}
    # Hunger.†
    else: {if: not fed and deprived, add: {fatigue: 1}}
  - {if: not fed, set: {deprived: yes}}

# A day with a bed and a meal.†
settlement:
  - set: {fatigue: 0, deprived: no, sleepless: no}

routines:
  pay_for_weather:
    - if: weather is Unpleasant/Inclement and not tired and not slowed
      ask: The weather is bad. How does the party pay?
      assume: pay
      answers:
        fatigue: {title: 1 Fatigue each, steps: {add: {fatigue: 1}, set: {tired: yes}}}
        time: {title: +1 Watch, steps: {add: {length: 1}, set: {slowed: yes}}}
    - if: weather is Extreme
      then:
        - {if: not tired, add: {fatigue: 1}, set: {tired: yes}}
        - {if: not slowed, add: {length: 1}, set: {slowed: yes}}
    - if: weather is Inclement/Extreme and not weathered
      shift: {terrain: 1}
      set: {weathered: yes}

  event:
    roll: events
    brief: Environment
    results:
      Encounter: {add: {encounters: 1}}
      Environment:
        ask: The environment shifts. What changes?
        assume: shifts
        answers:
          weather:
            title: The weather
            steps:
              roll: weather-shift
              results:
                Way worse: {shift: {weather: 2}}
                Worse: {shift: {weather: 1}}
                Better: {shift: {weather: -1}}
                Way better: {shift: {weather: -2}}
          terrain: {title: The terrain, steps: {pick: terrain}}
      Loss: {do: loss}
      Exhaustion:
        ask: A barrier is in the way. How does the party pay?
        assume: pay
        answers:
          fatigue: {title: 1 Fatigue each, steps: {add: {fatigue: 1}}}
          time: {title: +1 Watch, steps: {add: {length: 1}}}

  # The row names the price. Whatever else is lost, the Warden takes off by hand.
  loss:
    ask: What does the Loss cost?
    optional: true
    answers:
      time: {title: +1 Watch, steps: {add: {length: 1}}}
      fatigue: {title: 1 Fatigue each, steps: {add: {fatigue: 1}}}
      other: Something else

forecast:
  supply: rations
  expect:
    encounters: Encounters
    fatigue: Fatigue each, before rest
  assumes:
    - Two Watches on the move and a camp each day, and camp all day in Catastrophic weather.
    - {if: mounts, say: Each character packs Rations for their mount too.}
    - No limit on Fatigue.
    - No time lost to an Encounter or a Loss.

sheet:
  party: 4
  prerolled_days: 10
  procedure:
    At dawn:
      - Roll weather. Extreme starts a **Streak**, and a second day of it is Catastrophic, with no Travel.
      - The first Travel pays.† It costs 1 Fatigue or +1 Watch if Unpleasant or Inclement, both if Extreme.
      - Inclement or Extreme makes Easy or Tough terrain a step **Harder**, for +1 Watch.† Pre-rolls ignore this, so reroll the details of that day’s events.
    Each Watch:
      - "Choose: **T**ravel, **E**xplore, **S**upply or Make **C**amp."
      - With no road, map or guide, Travel may get **L**ost. Then spend an action to **F**ind the way.
      - Tick Progress. At the length, arrive.†
      - Roll an event, or two for night Travel.
    At camp:
      - A Ration and rest clear Fatigue. With no Ration, be Deprived. With no camp, also take 1 Fatigue.
  each_day:
    Weather: {roll: weather, boxes: [Streak, Paid, Harder], width: 8, example: Unpleasant}
  each_watch:
    Action: {boxes: [T, E, S, C], example: T}
    Lost: {roll: lost, boxes: [L, F], example: L}
    Event:
      roll: events
      at_night: {If travelling: events}
      width: 50
      example: "Sign: a cold campfire"
    Done / length: {width: 2, example: 1 / 4}
  tracks:
    Fatigue: 10
    Rations: 6
    Torch: 3
    Deprived: 1
  cards:
    Character: {Fatigue: 10, Rations: 6, Torch: 3}
    Mount: {Fatigue: 10, Rations: 6}
