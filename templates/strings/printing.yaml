printing.needs_script: This page needs JavaScript.
printing.no_styles: The print styles could not be loaded. Reload the page to try again.
printing.print: Print
printing.paper: Paper
printing.pages: "{count} pages."
printing.pages_one: 1 page.
printing.shrunk: Some type was made smaller, so that nothing is cut off.
printing.bad_setting: "{label} cannot be “{value}”, so “{used}” is used."
printing.seed: Replay code
printing.new_seed: Roll afresh
printing.blank: Leave blank
printing.unchosen: Not chosen
printing.days: Days
printing.party: Names, or how many
printing.cut_outs: Clock and cards
printing.without: Without
printing.with: With
printing.route: Route
printing.now: Now
printing.last_at: Last at {number}
printing.in_hex: Hex {number}
printing.way_come: The way so far
printing.once_in: "{option}"
printing.rolled_again: "{title}, next Watch"
printing.so_far: The journey so far
printing.no_journey: This browser does not hold that journey, so the sheet is not filled in.
journey.print_blank: Blank sheet
journey.print_prerolled: Pre-rolled sheet
journey.print_plan: Print for this route
journey.print_sheet: Carry on with a pencil
printing.table_title: Print a list or cards
printing.no_table: No table is chosen. Press More above any table or generator, and then Print.
printing.as: Print as
printing.list: A list of results
printing.cards: Cards of results
printing.rows: A card for each row
printing.rolls: How many
printing.column: What to read
printing.variant: How to roll
printing.usual: Normally
printing.size: Card size
printing.size_poker: Poker
printing.size_tarot: Tarot
printing.size_mini: Mini
printing.size_index: Index card
printing.no_fit: Cards of that size do not fit that paper.
printing.too_long: "“{start}…” does not fit a card, even at {size} pt. Choose larger cards, or a list."
printing.too_many: "At most {most} cards can be printed, and the table has {count} rows."
printing.ran_out: The table ran out after {count} results.
pin.print_short: Print
pin.print: Print {name} as a list or as cards
