sheet.title: "{journey}: sheet"
sheet.title_prerolled: "{journey}: pre-rolled sheet"
sheet.party: Party
sheet.from: From
sheet.to: To
sheet.region: Region
sheet.season: Season
sheet.prerolled: Pre-rolled
sheet.seed: Replay code
sheet.length: Length
sheet.length_hint: Tick one in each line, and keep the total secret.
sheet.total: Watches in all
sheet.progress: Progress
sheet.progress_hint: Tick a box for each Watch travelled. Ring the length, and move the ring as it changes.
sheet.characters: Characters
sheet.character: Character
sheet.name: Name
sheet.log: Log
sheet.day: Day
sheet.watch: Watch
sheet.action: Action
sheet.example: e.g.
sheet.notes: Notes
sheet.continued: Continued
sheet.page: Page
sheet.travelled: Travelled so far
sheet.map: Map
sheet.key: Key
sheet.cut_outs: Cut-outs for the players
sheet.cut_outs_hint: Cut along the dashed lines.
sheet.clock: Watch clock
sheet.clock_hint: Move a coin round as the Watches pass.
sheet.procedure: Each Watch
sheet.step_dawn: At dawn, roll {table}.
sheet.step_choose: "Choose an action: {actions}."
sheet.step_roll: Roll {table}.
sheet.step_record: Record what it cost.
sheet.now: now
sheet.max: max
sheet.blank: Blank
site.sheet: "{title}"
site.sheet_about: A sheet to fill in here, or to print
site.pdf_form: Sheet
filling.sheet: Sheet
filling.unnamed: Unnamed
filling.roll: Roll a new one
filling.new: New
filling.share: Copy link
filling.print: Print
filling.delete: Delete
filling.deleted: "{name} is deleted."
filling.undo: Undo
filling.link: Link to this sheet
filling.copied: The link is copied. Whoever opens it gets their own copy of the sheet as it stands.
filling.copy_this: Copy this link. Whoever opens it gets their own copy of the sheet as it stands.
filling.cut_short: This link was cut short, so its sheet cannot be read. Ask for it again.
filling.strays: Written in parts that this sheet no longer has
filling.clear: Clear
