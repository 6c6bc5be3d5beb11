site.skip: Skip to the text
site.menu: Menu
site.home: Home
site.untitled: Rules
site.crumbs: You are here
site.contents: On this page
site.neighbours: Nearby pages
site.prev: Previous
site.next: Next
site.pages: Contents
site.all_pages: All {count} pages…
site.tables: Tables
site.all_tables: All tables
site.generator: Generator
site.more_tables: More tables
site.tools: At the table
site.journey: "{title}"
site.journey_about: Plan, forecast and track the way
site.screen: "{title} screen"
site.screen_about: Every panel at once, ready to roll
site.tool_and_kind: "{title} ({kind})"
site.kind_map: map
site.kind_journey: tracker
site.your_own: Make your own
site.my_screen: My screen
site.my_screen_about: Pin tables and rules, then roll or print them
site.my_tables_about: Type or paste a house table
site.own_copy: Change or print your own copy
site.panel: Panel {number}
site.inserts: Inserts, one for each {choice}
site.pdf_inserts: Screen inserts
site.pdf_screen: Warden screen
site.pdf_sheet: Journey sheet
site.pdf_prerolled: Pre-rolled sheet
site.pdf_booklet: Booklet
site.pdf_imposed: Booklet to fold
site.paper_letter: Letter
site.paper_half-letter: Half-letter
site.pdf_page: One-page handout
site.pdf_bifold: Bifold
site.pdf_trifold: Trifold
site.pdf_pocketmod: Pocketmod
site.pdf_reading: Handout to read on a screen
site.pdf_link: "{name}, {paper} PDF"
site.empty: Nothing is here yet. Put a Markdown page in content/ or a table in tables/, and build again.
site.not_found: Page not found
site.not_found_about: Nothing is at this address. The page may have moved, or the link may be mistyped.
site.back_home: Back to {title}
site.made_with: Made with Wardenpress

roller.roll: Roll
roller.roll_named: Roll {name}
roller.typed: Your dice
roller.typed_named: Your dice for {name}
roller.more: More
roller.more_named: More for {name}
roller.column: What to read
roller.every_column: Whole row
roller.variant: How to roll
roller.usual: Normally
roller.modifier: Modifier
roller.steps: Steps up
roller.odds: Odds
roller.odds_named: Odds for {name}
roller.chance: Chance
roller.chart: "Chances on {dice}, from {low} to {high}."
roller.no_result: "No result: {chance}"
roller.drawn: "{count} of {rows} drawn"
roller.run: "{result} in a row: {count}"
roller.reset: Reset
roller.reset_named: Reset {name}
roller.draw: Draw
roller.draw_named: Draw {name}
roller.card: Your card
roller.card_named: Your card for {name}
roller.left: "{count} of {cards} cards left"
roller.of_cards: "{count} of {cards} cards"
roller.shuffle: Shuffle
roller.shuffle_named: Shuffle {name}
roller.streak: streak
roller.latest: Latest result
roller.again: Again
roller.dismiss: Dismiss
roller.out_of_range: "{dice} cannot roll “{typed}”. Type a total from {low} to {high}, or each die."
roller.impossible: "{dice} cannot roll “{typed}”. Type a total that it can give, or each die."
roller.throw_again: "{typed} does not count here. Throw again."
roller.one_each: Type one total, or one for each of the {count} columns.
roller.too_large: "That is too large to roll. The limits are {DICE} dice and {SIDES} sides, and fewer for both at once."
roller.long_list: "That roll was stopped: a list may have {REPEATS} rolls at most."
roller.runaway: "That roll was stopped: one roll may lead to {NESTED_ROLLS} others and {RESULT_LENGTH} characters at most."
roller.missing: A table that this roll needs could not be loaded. Check your connection, and reload.
roller.not_loaded: That could not be loaded. Check your connection, and try again.

log.open: Log
log.title: Roll log
log.empty: Nothing has been rolled yet.
log.close: Close
log.reroll: Reroll
log.reroll_named: Reroll {name}
log.undo: Undo
log.undone: "Undone: {text}"
log.undone_reroll: The reroll was undone.
log.undone_reset: The reset was undone. Streaks and draws are as they were.
log.undone_clear: The log is back.
log.nothing_to_undo: There is nothing to undo.
log.copy: Copy
log.copied: The log was copied.
log.not_copied: The browser would not copy. Select the log and copy it by hand.
log.clear: Clear
log.cleared: The log was cleared. Undo brings it back.
log.seed: Replay code
log.no_seed: Any word, to repeat rolls
log.set_seed: Set
log.seeded: Rolls now follow the replay code {seed}. Streaks and draws start afresh.
log.unseeded: Rolls are random again.

search.label: Search
search.placeholder: Search or roll
search.results: Search results
search.count: "Results: {count}"
search.waiting: Searching…
search.nothing: Nothing found for “{query}”.
search.failed: Search could not be loaded. Check your connection.

storage.refused: This browser is not saving for this site, because storage is full or turned off. Rolling still works, but new rolls are forgotten when you leave the page.
storage.apart: From disk, Firefox remembers each page by itself. What you pick goes with you when you follow a link, but not when you go Back, and each page has its own log, streaks and draws.
storage.later: A newer edition of this site has saved things in this browser. This page leaves them as they are, and cannot save changes to them. Reload the page.
storage.damaged: What this browser had saved for this site could not be read, and was set aside. Rolling still works.

offline.save: Save the whole site for offline use
offline.saving: Saving for offline use…
offline.saved: Saved for offline use
offline.failed: Not saved for offline use. Try again
offline.outdated: An earlier version is saved. Save this one
offline.partial: Saved, but for files that the host withholds
