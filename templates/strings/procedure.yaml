site.procedure: "{title}"
site.procedure_about: Count the turns, the lights and the clocks
site.kind_procedure: tracker
site.pdf_turns: Turn tracker
site.pdf_turns_prerolled: Pre-rolled turns
pdf.turns_about: Turns to tick off, with each check marked and the party’s lights and clocks.
pdf.turns_how: Print one for each visit. You can also fill it in on a computer.
pdf.turns_prerolled_about: Turns whose dice are already rolled, so that you only read the next line.
pdf.turns_prerolled_how: Print it, and keep it behind your screen.

# On a procedure's page, each of these replaces the string journey.NAME.
procedure.needs_script: The tracker needs JavaScript. The paper sheet does not.
procedure.name: Name of this visit
procedure.default_name: "{title}"
procedure.begin: Begin
procedure.before_setting_out: Before the first turn
procedure.next: Bring the party here
procedure.new: Begin again
procedure.journeys: Campaigns
procedure.elsewhere: The party was last in “{name}”.
procedure.elsewhere_link: Go back to it
procedure.correct_title: Correct the facts
procedure.wait_note: The party does nothing, and the dice are rolled as ever.
procedure.wait_watch: Wait one turn
procedure.wait_days: Turns to wait
procedure.count: "{count} chapters"
procedure.count_one: 1 chapter
procedure.no_chronicle: The chronicle begins with the first turn.
procedure.confirm_delete: Delete “{name}” and all that was played in it? This cannot be undone.

# The tracker
procedure.turn_title: Turn
procedure.cuts_short: “{name}” has not arrived. It ends where the party stands, and you can plan the rest of the way afterwards.
procedure.passed: "{time} gone"
procedure.room: Room
procedure.where_to: Where does the party go?
procedure.stay: Stay here
procedure.put_here: Put the party here
procedure.days: "{count} d"
procedure.hours: "{count} h"
procedure.minutes: "{count} min"
procedure.seconds: "{count} s"

# The forecast
procedure.forecast_title: From this turn on
procedure.ahead: Turns ahead
procedure.usual: In every turn, the party will
procedure.what: What may happen
procedure.within: Within {turns} turns
procedure.half_by: 50% by turn
procedure.likely_by: 90% by turn
procedure.prospect_empty: "{title}: runs out"
procedure.prospect_full: "{title}: full"
procedure.prospect_result: "{title}: {name}"
procedure.prospect_other: "{title}: anything but {name}"
procedure.nothing_ahead: Nothing runs out, fills or is rolled while the party does this.
procedure.too_many: Too many ways to follow
procedure.method: It plays the tracker's own procedure through every way the dice can fall, and counts the next turn as 1. A question gets its first answer, unless you assume another.
procedure.to_tracker: Play the turns

# The sheet
procedure.place: Place
procedure.date: Date
procedure.each_turn: Each {turn}
procedure.every: "{turn} {first}, {second}, {third}…"
procedure.actions: Actions
procedure.tick_hint: Tick each one as it passes.
procedure.turns_hint: Tick each one as it passes, then do what its box lists.
procedure.rolled_hint: Tick each one as it passes. Skip a roll that does not apply.
procedure.time: Time
procedure.happens: What happens
procedure.roll: "Roll {title}"
procedure.use: Roll the {title} die, which steps down on {rolls}
procedure.if_needed: "{step}, if it applies"
