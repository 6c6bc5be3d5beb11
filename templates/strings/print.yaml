print.screen: Warden’s screen
print.on_panel: "(panel {number})"
print.on_players_side: (players’ side)
print.on_screen: (screen)
print.on_insert: (insert)
print.on_named_insert: "({title} insert)"
print.insert: Insert
print.insert_title: "{choice}: {option}"
print.players_side: "Players’ side: this page faces outward"
print.continued: (continued)
print.notes: Notes
print.maps: Maps
print.belongs_to: This book belongs to
print.on_page: "(p. {number})"
print.one_table: "Roll on the one that suits: {tables}."
print.the_table: Roll on {tables}.
print.table_for: "{table} for {rows}"
print.pick_entry: To pick one at random, roll {dice}.
print.contents: Contents
print.opening: Introduction
print.more_tables: More tables
print.index: Index of tables
print.whole_index: Index
print.credits: Credits
print.made_with: Typeset with Wardenpress, in {fonts}.
print.and: "{others} and {last}"
print.signature: "Signature {number}. {side}"
print.front: "Sheet {sheet}, front: pages {left} and {right}"
print.back: "Sheet {sheet}, back: pages {left} and {right}"
