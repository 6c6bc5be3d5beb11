# The procedure in dungeons.md. Fatigue and Rations are those of journey.yaml.
title: Cairn Dungeon
description: Play any dangerous place turn by turn. The tracker knows when an event is due.

counters:
  fatigue: {title: Fatigue, for: character, most: 10, full: "Every slot is full: 0 HP"}
  rations: Rations
  torch: {title: Lightings left in the torch, start: 2, most: 3}
  turns_here: {most: 2, lasts: journey}

marks:
  dark: {title: In the dark, lasts: journey}
  panicked: {title: Panicked, for: character, lasts: journey}
  moved: {lasts: turn}
  stirred: {lasts: turn}

actions:
  move:
    title: Move on
    note: 40 feet with care, and one action.
    steps: {set: {moved: yes}}
  search:
    note: One thing or spot each, thoroughly.
    steps: {say: "{who}: whatever is hidden there comes to light."}
  rest:
    note: It needs light and safety.
    needs: not dark
    steps: {say: "{who}: all HP return, but Fatigue stays."}
  hurry:
    note: Up to 120 feet, without care.
    steps: {set: {moved: yes, stirred: yes}}
  new_area:
    note: Another level, wing or zone.
    steps: {set: {moved: yes, stirred: yes}}
  noise:
    title: Make noise
    note: Force a door, fight or shout.
    steps: {set: {stirred: yes}}

free_actions:
  relight:
    needs: dark and torch
    steps: {add: {torch: -1}, set: {dark: no}}

each_turn:
  - {if: moved, set: {turns_here: 0}, else: {add: {turns_here: 1}}}
  - if: stirred or turns_here > 1
    roll: dungeon-events
    results:
      Loss: {do: loss}
      Exhaustion:
        ask: The party is worn out. What does it do?
        answers:
          fatigue: {title: 1 Fatigue each, steps: {add: {fatigue: 1}}}
          eat: {title: Eat a Ration each, steps: {do: eat}}
          rest:
            title: Rest, and roll again
            steps: {roll: dungeon-events, results: {Loss: {do: loss}}}

routines:
  loss:
    ask: What is lost?
    answers:
      light:
        title: The light
        steps: {set: {dark: yes}, say: Anyone left in the dark makes a WIL save or panics.}
      other: A spell, or something else
  eat:
    each: {if: rations, add: {rations: -1}, else: {add: {fatigue: 1}}}

sheet:
  procedure:
    Each turn:
      - Describe the place and its plain dangers.
      - Each character moves 40 feet and acts once.
      - Resolve it all together, and mark what was used.
    Roll an event if they:
      - Stay in one room for a second turn.
      - Hurry, or make a loud noise.
      - Enter a new area or level.
    Dungeon Events (d6):
      - "**1** Encounter · **2** Sign"
      - "**3** Environment · **4** Loss"
      - "**5** Exhaustion · **6** Quiet"
