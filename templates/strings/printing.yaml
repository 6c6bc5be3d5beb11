printing.needs_script: This page needs JavaScript.
printing.no_styles: The print styles could not be loaded. Reload the page to try again.
printing.print: Print
printing.paper: Paper
printing.pages: "{count} pages. Print at 100%, or save as a PDF."
printing.pages_one: 1 page. Print at 100%, or save as a PDF.
printing.shrunk: Some type was made smaller, so that nothing is cut off.
printing.bad_setting: "{label} cannot be “{value}”, so “{used}” is used."
printing.seed: Seed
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
printing.so_far: The journey so far
printing.no_journey: This browser does not hold that journey, so the sheet is not filled in.
journey.print_blank: Blank sheet
journey.print_prerolled: Pre-rolled sheet
journey.print_plan: Print for this route
journey.print_sheet: Carry on with a pencil
