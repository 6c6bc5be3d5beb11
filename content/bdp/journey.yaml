# The travel procedure behind the planner, the tracker and the paper sheet.
# Each † marks one of the rulings in tables/bdp/rulings.yaml.
title: Wilderness Journey
kind: pointcrawl
description: Work out how long the way is, see what it will cost, then play it Watch by Watch.

watches:
  - {title: Morning, usual: [travel, camp]}
  - {title: Afternoon, usual: [travel, camp]}
  - {title: Night, usual: camp, night: true}

# Asked for each leg. The lengths are those of the table.
route:
  distance:
    table: journey-length
    options: [Short, Medium, Long]
  path:
    table: journey-length
    options:
      road: {row: Roads}
      trail: {row: Trails}
      wilderness: Wilderness
  terrain:
    table: journey-length
    options:
      easy: {row: Easy terrain}
      tough: {row: Tough terrain}
      perilous: {row: Perilous terrain}
  land:
    answers: terrain
    options:
      grassland: {row: [Grassland, Plains], suits: terrain is easy}
      woods: {row: [Woods, Forest], suits: terrain is tough}
      hills: {suits: terrain is tough}
      desert: {suits: terrain is tough}
      mountains: {row: [Mountains, Mountain], suits: terrain is perilous}
      swamp: {suits: terrain is perilous}
      jungle: {row: [Woods, Forest], suits: terrain is perilous}
  ascending:
    table: journey-length
    options:
      no: {length: 0}
      yes: {row: Ascending}

setup:
  season: [Spring, Summer, Fall, Winter]
  guide:
    title: Map or guide
    note: The party cannot get lost.
  horses:
    note: Half the Watches, on easy terrain only.
    options:
      no:
      yes: {times: 1/2, applies: terrain is easy}
  changeable:
    title: Roll weather each Watch
    note: Otherwise once a day.†

# Standing choices. Only the forecast sees them; the tracker asks instead.
assumptions:
  pay:
    title: Pay for weather and Exhaustion with
    options: {fatigue: Fatigue, time: Time}
  shifts:
    title: An Environment event changes the
    options: [Terrain, Weather]
  cloaks: Everyone has the season's cloak

counters:
  fatigue: {title: Fatigue, for: character, most: 10, full: "Every slot is full: 0 HP"}
  water: {title: Waterskin, for: character, usage: d8}
  rations: Rations
  meat: {title: Raw meat and fish, shown: meat}
  greens: {title: Fruit and vegetables, shown: greens}
  ingredients: {title: Wildcrafting ingredients, shown: ingredients}
  steps: {title: Steps of the search, shown: steps, lasts: journey}
  encounters:

marks:
  deprived: {title: Deprived, for: character}
  tent: {title: Tent, start: yes}
  heat_wave: {title: Heat wave, lasts: day, shown: season is summer}
  fed: {for: character, lasts: day}
  slept: {for: character, lasts: day}
  simple_meal: {for: character, lasts: day}  # eaten, and waiting for sleep to do its good
  fancy_meal: {for: character, lasts: day}
  restored: {for: character, lasts: day}     # has had today's ability point
  tired: {for: character, lasts: day}  # has paid today's weather in Fatigue
  slowed: {lasts: day}                 # has paid today's weather with a Watch
  on_a_roll:
  camped: {lasts: watch}
  exposed: {lasts: watch}
  maps_checked: {lasts: watch}

traits:
  bedroll: {start: yes}
  rain_cloak:
  winter_cloak:
  bow:
  spear:
  rod: Fishing rod
  hunter: Skilled hunter
  forager: Skilled forager
  fisher: Skilled fisher
  performer:
  searching: {title: Search bonus, most: 3}

readings:
  weather: {table: weather, scale: [Nice, Unpleasant, Terrible]}

each_day:
  - roll: weather

actions:
  travel:
    note: One Watch nearer.
    needs: weather is not Catastrophic
    steps:
      - do: pay_for_weather
      - if: path is trail and not guide
        roll: lost.Trails
        results: &lost
          Lost: {add: {length: 1}}
      - if: path is wilderness and not guide
        roll: lost.Wilderness
        results: *lost
      - move: 1

  explore:
    note: Search the area thoroughly.
    choices:
      aim:
        title: Looking for
        options: {anything: Whatever is there, something: Something specific}
    steps:
      - if: aim is anything
        say: "{who}: a survey of the area. Reveal what is hidden here."
        reveal: yes
        else: {do: search}

  gather:
    note: Each gatherer brings in their own yield.†
    tasks:
      forage:
        steps:
          - {gain: greens, amount: gathering.Foraging, row: land, upgrade: forager}
          - roll: wildcrafting
            results:
              Ingredients found: {add: {ingredients: 1}}
      hunt:
        needs: bow or spear
        steps: {gain: meat, amount: gathering.Hunting, row: land, upgrade: hunter}
      fish:
        needs: rod or spear
        steps: {gain: meat, amount: gathering.Fishing, row: land, upgrade: fisher}

  camp:
    title: Make Camp
    note: Eat, sleep, and take one camp action each.
    choices:
      meal:
        options:
          rations: Rations (Simple)
          cooked: Cooked food (Simple)
          fancy: Meat and greens (Fancy)
          fresh: Raw greens (Fresh)
          desperate: Raw meat (Desperate)
          none: None
      sleep: [Normal, Comfortable, Perilous, None]
    steps:
      - set: {camped: yes}
      # A camp by day does not spoil the night's sleep.
      - if: night or not fed or not slept
        do: [eat, rest]
    tasks:
      nothing: No camp action
      stock:
        title: Taking Stock
        steps:
          roll: taking-stock
          results:
            One more: {add: {rations: 1}}
      treat:
        title: Treat Injuries
        steps:
          say: "{who} tends one patient: advantage on Saves against disease, or injuries eased for a day."
      maps:
        title: Check Maps
        steps:
          if: maps_checked
          say: The maps are checked only once a camp.†
          else:
            set: {maps_checked: yes}
            roll: check-maps
            results:
              Shortcut: {add: {length: -1}}
      forecast:
        steps:
          roll: forecast
          secret: true
          results:
            True forecast: {foretell: weather}
            False forecast: {peek: weather}
      morale:
        title: Boost Morale
        steps:
          if: performer
          everyone:
            if: &deprived deprived or night and not fed or night and not slept
            then: &no_wil {say: "{who}: Deprived, and beyond the help of Boost Morale."}
            else: {say: "{who}: Boost Morale restores 2 WIL."}
          else:
            everyone:
              if: *deprived
              then: *no_wil
              else: {say: "{who}: Boost Morale restores 1 WIL."}

# The players say when they drink.†
free_actions:
  drink:
    needs: water
    steps: {if: heat_wave, use: water, down_on: 1-3, else: {use: water}}

each_watch:
  - if: camped
    roll: events:camp
    brief: Environment
    results: &events
      Encounter: {add: {encounters: 1}}
      Environment: {do: environment}
      Loss: {do: loss}
      Exhaustion: {do: exhaustion}
    else: {roll: events, brief: Environment, results: *events}
  - if: changeable and not night
    set: {tired: no, slowed: no}
    roll: weather

day_end:
  - if: not fed or not slept
    then:
      if: deprived
      add: {fatigue: 1}
      else: {set: {deprived: yes}}

# A day with a bed, a cooked meal and a well.†
settlement:
  - set: {fatigue: 0, deprived: no, water: d8}

routines:
  # Each part of the cost is paid at most once a day, so a shift costs only the increase.†
  pay_for_weather:
    - if: weather is Unpleasant and not tired and not slowed
      then:
        if: cloaks or rain_cloak and season is spring/summer or winter_cloak and season is fall/winter
        say: "{who}: cloaked against the weather."
        else:
          ask: The weather is Unpleasant. How does the party pay?
          assume: pay
          answers:
            fatigue: {title: 1 Fatigue each, steps: {add: {fatigue: 1}, set: {tired: yes}}}
            time: {title: +1 Watch, steps: {add: {length: 1}, set: {slowed: yes}}}
    - if: weather is Terrible
      then:
        - {if: not tired, add: {fatigue: 1}, set: {tired: yes}}
        - {if: not slowed, add: {length: 1}, set: {slowed: yes}}

  environment:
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
      terrain: {title: The terrain, steps: {pick: land}}

  exhaustion:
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

  search:
    if: on_a_roll
    say: This Step needs no roll.
    add: {steps: 1}
    set: {on_a_roll: no}
    else:
      roll: complex-task
      modifier: searching
      results:
        One Step: {add: {steps: 1}}
        One Step, and the next without a roll: {add: {steps: 1}, set: {on_a_roll: yes}}

  eat:
    - if: not fed and meal is not none
      each:
        - {if: meal is fancy and meat and greens, add: {meat: -1, greens: -1}, set: {fed: yes, fancy_meal: yes}}
        - {if: meal is fancy/cooked, do: cook}
        - {if: meal is fresh and greens, add: {greens: -1}, set: {fed: yes}}
        - if: meal is desperate and meat
          add: {meat: -1}
          set: {fed: yes}
          say: "{who} eats it raw, and makes a WIL Save."
        # Whoever the chosen meal cannot feed has a ration, or else whatever can be cooked.†
        - {if: not fed and rations, add: {rations: -1}, set: {fed: yes, simple_meal: yes}}
        - do: cook
    - {if: not fed, say: "{who}: nothing to eat."}

  cook:
    - {if: not fed and meat, add: {meat: -1}, set: {fed: yes, simple_meal: yes}}
    - {if: not fed and greens, add: {greens: -1}, set: {fed: yes, simple_meal: yes}}

  # Normal sleep needs a tent in rain, cold, fall or winter.
  pitch_tent:
    if: sleep is normal and not tent
    then:
      if: season is fall/winter
      set: {exposed: yes}
      else:
        if: weather is not Nice
        ask: There is no tent. Is it raining, or cold?
        answers:
          wet: {title: Rain or cold, steps: {set: {exposed: yes}}}
          dry: Dry and warm

  rest:
    - if: sleep is none
      say: "{who}: no sleep."
      else: {set: {slept: yes}}
    # Nobody recovers who goes without sleep or food.†
    - if: fed and slept
      then:
        - set: {deprived: no}
        - {if: simple_meal, add: {fatigue: -1}, set: {simple_meal: no}}
        - {if: fancy_meal, set: {fatigue: 0, fancy_meal: no}}
        - do: pitch_tent
        - if: sleep is normal and not bedroll or exposed
          say: "{who}: Perilous sleep, for want of a bedroll or tent."
          else:
            - {if: sleep is normal/comfortable, set: {fatigue: 0}}
            - if: sleep is comfortable and not restored
              say: "{who}: 1 ability point restored."
              set: {restored: yes}

forecast:
  supply: rations
  expect:
    encounters: Encounters
    fatigue: Fatigue each, before rest
  assumes:
    - Two Travel Watches and a camp each day, and camp all day in Catastrophic weather.
    - No limit on Fatigue.
    - No time lost to an Encounter or a Loss.

sheet:
  party: 4
  prerolled_days: 8
  procedure:
    At dawn:
      - Roll weather. Terrible starts a **Streak**, and a second day of it is Catastrophic, with no Travel.
      - The first Travel pays.† It costs 1 Fatigue each or +1 Watch if Unpleasant, both if Terrible.
    Each Watch:
      - "Choose: **T**ravel, **E**xplore, **G**ather or Make **C**amp."
      - With no road, map or guide, Travel may get **lost**, for +1 Watch.
      - Tick Progress. At the length, arrive.†
      - Roll an event. In camp, only 1–3 count.
    At camp:
      - Eat a meal, or cross off a Ration. Tick **Food** and **Sleep** if everyone had them.
      - Whoever went without is **Deprived**. For the others, Normal sleep clears Fatigue.
  each_day:
    Weather: {roll: weather, boxes: [Streak, Paid], width: 8, example: Unpleasant}
    Camp: {boxes: [Food, Sleep], width: 1}
  each_watch:
    Action: {boxes: [T, E, G, C], example: T}
    Lost: {roll: lost, boxes: ["+1"], example: "+1"}
    Event:
      roll: events
      at_night: {In camp: "events:camp"}
      width: 50
      example: "Sign: jackal tracks at the ford"
    Done / length: {width: 2, example: 1 / 5}
  tracks:
    Fatigue: 10
    Rations: 6
    Water: [d8, d6, d4]
    Deprived: 1
  cards:
    Character: {Fatigue: 10, Rations: 6, Water: [d8, d6, d4]}
    Mount: {Fatigue: 10, Rations: 6, Water: [d8, d6, d4]}
