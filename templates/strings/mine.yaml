pin.add: Pin
pin.named: Pin {name} to my screen
mine.views: View
mine.arrange: Arrange
mine.play: Play
mine.tables: My tables
mine.print: Print
mine.needs_script: Making a screen of your own needs JavaScript.
mine.title: Title
mine.panels: Panels
mine.paper: Paper
mine.orientation: Orientation
mine.landscape: Landscape
mine.portrait: Portrait
mine.blocks: Blocks
mine.find: Add a table or a section
mine.find_example: Type part of its name
mine.found: Blocks to pin
mine.none_found: Nothing of that name was found.
mine.pin: Pin
mine.is_pinned: Pinned
mine.pinned: "{name} is pinned."
mine.already: "{name} is already on this screen."
mine.go_back: Back to the page
mine.add_note: Add notes
mine.add_panel: Add a panel break
mine.note_title: Title of the notes
mine.note_text: Notes
mine.add_inserts: Add inserts
mine.inserts_choice: What the inserts are for, such as terrain
mine.inserts_about: The blocks below make a page for each option of this choice.
mine.no_choice: None of the tables on the inserts has the choice “{choice}”, so they are printed whole.
mine.yaml_inserts: "A screen file holds one set of inserts. Put these under inserts: in a second file."
mine.panel_title: Title of the panel
mine.panel: New panel
mine.players: Faces the players
mine.up: Move {name} up
mine.down: Move {name} down
mine.remove: Remove {name}
mine.moved: "{name} is now {place} of {count}."
mine.removed: "{name} was removed."
mine.undo: Undo
mine.missing: "Missing: this site no longer has it"
mine.missing_named: "Missing: {name}"
mine.not_loaded: Could not be loaded. Reload when you are online.
mine.keep: Keep and share
mine.share: Copy link
mine.shared: The link is copied. It holds the whole screen, with its notes and house tables.
mine.not_shared: Copy this page’s address. It holds the whole screen.
mine.save: Save as .screen.yaml
mine.saved: Put the file in a project’s content/ folder.
mine.saved_in_part: Put the file in a project’s content/ folder. Notes, house tables and missing blocks are comments in it.
mine.yaml_note: "To print these notes, put them in a page, and list that page as a block:"
mine.yaml_house: "To print the house table “{name}”, save it from My tables into tables/, and list {id} as a block."
mine.delete: Delete screen
mine.screens: Screens
mine.count: "Blocks: {count}"
mine.new: New screen
mine.empty: Nothing is pinned yet
mine.empty_about: Find a table or a section here, or pin one from any page. What you make stays in this browser.
mine.start_from: Start from {title}
mine.fits: "{paper}, in {size} pt type."
mine.no_room: "This does not fit on the panels you chose, even in {size} pt type. It needs {count}, and is shown and printed on {count}."
mine.more_panels: Use {count} panels
mine.too_long: "{name} is too long for any panel, and runs on to a further page. Shorten it, or choose larger paper."
mine.too_many: A screen holds {count} blocks at most. The rest are kept in the list, but not shown.
mine.unknown_paper: There is no paper called “{name}”, so this is {paper}.
house.new: New table
house.title: Table name
house.untitled: House table
house.dice: Dice
house.rows: Rows, one to a line, with or without ranges
house.example: "1-3 Drizzle\n4-5 Fog\n6 A rain of frogs"
house.plain: Numbers that start a line are text, not ranges
house.pin: Pin to my screen
house.save: Save as YAML
house.saved: Put the file in a project’s tables/ folder.
house.delete: Delete table
house.place: My tables
house.sound: "Every roll of {dice} has one row."
house.gap: "Gap: no row for {totals}."
house.overlap: "Overlap: lines {first} and {second} both have {totals}. The first is rolled."
house.never: "Line {line} cannot come up on {dice}."
house.backwards: "Line {line}: the range runs backwards."
house.joined: "Line {line} has no range, so it is read as part of the row above."
house.heading: "Line {line} is read as a heading, not a row."
house.guessed: "The last row is open, so {dice} is a guess. Name the dice to settle it."
house.number_as_text: "Line {line} starts with a number, which is read as text and not as a range."
house.one_row: "All of this is read as one row. Put each row on a line of its own."
house.no_text: "Line {line} has a range but no result."
house.not_dice: "“{dice}” is not dice. Try d6, 2d6 or d100."
house.uneven: "{dice} has {totals} totals, but the rows number {rows}."
house.too_long: "A house table has {count} lines at most. The rest are kept, but not rolled."
house.more: "…and {count} more."
