journey.views: Views
journey.plan: Plan
journey.track: Track
journey.chronicle: Chronicle
journey.needs_script: The planner and the tracker need JavaScript. The rules and the paper sheets do not.

# Planning
journey.pointcrawl_route: The way
journey.pointcrawl_leg: Leg {number}
journey.pointcrawl_add: Add a leg
journey.hexcrawl_route: The hexes ahead
journey.hexcrawl_leg: Hex {number}
journey.hexcrawl_add: Add a hex
journey.remove: Remove {name}
journey.conditions: Conditions
journey.bad_address: "This link asks for “{value}” as {title}, which is not one of the options. {option} is used instead."
journey.too_many_legs: A route may have {most} legs or hexes at most. The rest were left out.
journey.length: Length
journey.length_in_watches: Length in Watches
journey.watches: Watches
journey.watches_one: Watch
journey.calm: "If nothing goes wrong:"
journey.days: Days
journey.remark: "Day {day}. {text}"
journey.set_out: Set out

# The forecast
journey.forecast: Forecast
journey.median: Half arrive by day
journey.likely: 90% arrive by day
journey.beyond: over {days}
journey.never: This journey may never end. Only {share} of parties arrive within {days} days, where the forecast stops.
journey.capped: "{share} of parties are still on the way after {days} days, where the forecast stops."
journey.chart: The chance of arriving on each day
journey.chart_day: "Day {day}: {share}"
journey.pack: "{title} to pack, each"
journey.assumptions: What it assumes
journey.exact: It plays the tracker's own procedure through every way the dice can fall, for up to {days} days.
journey.sampled: These rules can go too many ways to follow, so this is an estimate from {samples} journeys of up to {days} days.

# The party
journey.new_title: Who is going?
journey.name: Name of the journey
journey.default_name: Journey {number}
journey.start: Start
journey.carry_on: Carry on
journey.fresh: Fresh start
journey.carried: "“{name}” goes on from {time}, with all that the party carries, suffers and knows."
journey.moved_to: The party stands in {at}, but this route starts in {start}. It will be put there, and no time will pass.
journey.campaign_name: Name of the campaign
journey.campaign_unnamed: Optional
journey.campaign_default: Campaign {number}
journey.supply_suggested: "{title}: the forecast suggests {each} each, or {all} in all."
journey.before_setting_out: Before setting out
journey.party: Party
journey.member: Character {number}
journey.member_name: Name of character {number}
journey.member_details: Gear and skills
journey.member_state: Condition, gear and skills
journey.add_member: Add a character
journey.stores: The whole party
journey.begin: Begin the journey
journey.cancel: Cancel
journey.everyone: Everyone
journey.more: "Add 1: {title}"
journey.less: "Remove 1: {title}"

# Playing
journey.day: Day {day}
journey.dawn: Dawn
journey.when: Day {day}, {watch}
journey.turn: "{turn} {number}"
journey.start_day: Start day {day}
journey.this_leg: The way
journey.this_hex: This hex
journey.next_hex: Next hex
journey.action: Action
journey.go: "{watch}: {action}"
journey.wait: Wait
journey.who_does: Who does what
journey.task: "{action}: {task}"
journey.own_dice: I roll my own dice
journey.type_roll: "{label}: roll {dice}"
journey.type_dice: Type only what the dice show.
journey.type_total: Type the total, with its {by}.
journey.adds: "{by} will be added."
journey.adds_for: "{title} {by} will be added."
journey.adds_nothing: Nothing will be added.
journey.use_roll: Use this roll
journey.roll_for_me: Roll it for me
journey.roll_the_rest: Roll the rest for me
journey.answered: Decided
journey.pick: "{title}: which is it now?"
journey.travel_on: Travel on
journey.undo: Undo
journey.redo: Redo
journey.undo_from: Undo from here
journey.undo_entry: "Undo from here: {title}"
journey.undone: "{steps} steps are undone. Redo brings them back."
journey.pending: The counts change when this step is finished.
journey.undone_name: "{name} (before undoing)"
journey.latest: What happened
journey.change_roll: Change
journey.change_roll_of: "Change this roll: {label}, {title}"
journey.again: "Next, as it was played before: {title}"
journey.again_not: "“{title}” does not apply now. Play on, and what followed will be offered where it still does."
journey.again_one: Play it again
journey.again_all: Play all {count} again
journey.again_none: Play on afresh

# Waiting, and between journeys
journey.wait_note: The party stays where it is, and does what is usual at each hour. The dice are rolled as ever.
journey.wait_watch: Wait one Watch
journey.wait_days: Days to wait
journey.between: Between journeys
journey.next: Next journey
journey.onward: "The same party can go on to:"
journey.way_home: The way home
journey.no_way_home: The party knows no way home that it can travel. Plan one instead.
journey.settlement: In a settlement
journey.rest_days: Days of rest
journey.rest: Rest
journey.resting: Rest in a settlement
journey.buy_count: "{title} to buy"
journey.buy_each: "{title} to buy, each"
journey.buy: Buy
journey.bought: Supplies bought
journey.change_party: Change the party…
journey.party_changed: A change in the party

# What happened
journey.rolled: "{dice}: {total}"
journey.foreseen: "{title}, foreseen"
journey.label_for: "{label}, {who}"
journey.change_for: "{who}: {change}"
journey.nothing_found: Nothing
journey.uneventful: Nothing to report.
journey.now: "{title} is now: {value}"
journey.leaving: "{change}, making {count}"
journey.steps_down: Steps down
journey.holds: Holds
journey.used_up: Empty
journey.clock_now: "{title}: {count} of {most}"
journey.clock_count: "{count} of {most}"
journey.mark_on: "{title}"
journey.mark_off: “{title}” no longer applies
journey.length_change: Length {by}, making {length}
journey.arrives: The party arrives.
journey.arrived: Arrived
journey.waypoint: The party reaches the end of leg {leg}.
journey.travelled: "{count} Watches travelled"
journey.travelled_one: 1 Watch travelled
journey.travelled_of: "{done} of {all} Watches travelled"
journey.crossed: "{count} hexes crossed"
journey.crossed_one: 1 hex crossed
journey.crossed_of: "{done} of {all} hexes crossed"

# Corrections and notes
journey.correct: Correct…
journey.correct_title: Correct the journey
journey.correction: Correction
journey.save: Save
journey.today: Today
journey.correct_note: These change from now on. To put right a die that you mistyped, press Change beside it in the log.
journey.streak: The streak
journey.streak_field: "{result} rolls in a row"
journey.route_changed: The route is changed.
journey.plan_hidden: The open journey’s length is hidden. Change anything here to plan another.
journey.plan_unseen: The party has not seen all of this way, so it cannot tell how long it is.
journey.route_hidden: The way ahead is not shown in the players’ view.
journey.supply_hidden: "{title}: this count would give the length away. To show one, type your own in Correct…"
journey.count_hidden: Hidden
journey.note: Note
journey.add_note: Add note
journey.note_on: "Note on {title}"
journey.save_note: Save note

# The chronicle
journey.no_chronicle: The chronicle begins when a party sets out.
journey.count: "{count} journeys"
journey.count_one: 1 journey
journey.span: Days {first} to {last}
journey.past_damaged: An earlier journey of this campaign could not be read, and is left out. A backup or an export may still hold it.

# Keeping campaigns
journey.campaigns: Campaigns
journey.rename: Rename…
journey.elsewhere: The party is in the middle of “{name}”.
journey.elsewhere_link: Go on with it
journey.log: Log
journey.copy: Copy as Markdown
journey.copied: Copied
journey.copy_by_hand: The browser would not copy it. Here is the log, to copy by hand.
journey.print: Print
journey.journeys: Journeys
journey.new: New journey
journey.export: Export
journey.import: Import
journey.delete: Delete
journey.confirm_delete: Delete “{name}” and all its journeys? This cannot be undone.
journey.copy_name: "{name} (imported)"
journey.file_damaged: "{file} is damaged, or is not a campaign. Nothing was changed."
journey.file_too_large: "{file} is larger than {most} MB, so it is not a campaign. Nothing was changed."
journey.file_newer: "{file} was saved by a later version of this site. Nothing was changed."
journey.file_other: "{file} is played under other rules ({rules}). Import it on their page."
journey.changed_elsewhere: This campaign was changed in another tab. You now see that version; your last step here was not applied.
