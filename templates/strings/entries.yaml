# A stat block that is shown in place, and the counters of a rolled encounter.
entry.open: Go to its page
entry.close: Close
entry.encounter: Encounter
entry.counter: "{name} {number} {label}"
entry.less: "Lower {name}"
entry.more: "Raise {name}"
entry.add: Add one
entry.add_named: "Add one {name}"
entry.undo: Undo
entry.undo_named: "Undo the last change to {name}"
entry.end: End
entry.end_named: "End {name}"
entry.ended: "{name} has ended."

# The controls of a collection.
collection.find: Find
collection.find_named: "Find in {name}"
collection.filter: Filter
collection.filter_count: "Filter ({count})"
collection.sort: Sort by
collection.as_written: As written
collection.reverse: Reverse the order
collection.least: "{label}, at least"
collection.most: "{label}, at most"
collection.contains: "{label} contains"
collection.clear: Clear filters
collection.cards: Print as cards
collection.all: "All {count}"
collection.some: "{count} of {all}"
collection.none: Nothing matches.
collection.as_table: "As a {dice} table"
