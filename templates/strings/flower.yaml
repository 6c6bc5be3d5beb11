flower.hex: Hex
flower.named: The hexes of {name}
flower.rose: "The moves: {moves}"
flower.directions: up, up and right, down and right, down, down and left, up and left
flower.how: Start in hex {start}. Roll {dice}, and move one hex as the arrows show.
flower.stay: On {range}, stay.
flower.edges: A number beyond an edge is the hex that it leads to. A bar stops the move.
flower.at: hex {hex}
flower.place: "Move the marker to hex {hex}: {name}"
flower.marker: "{name}: hex"
flower.position: The flower’s hex
flower.now: Now
flower.next: Next roll
flower.press: Press a hex to move the marker there.
flower.undo: Undo
flower.undo_named: Undo the last move on {name}
flower.long_run: In the long run
