map.legend: Legend
map.key: Key
map.road: Road
map.river: River
map.hidden: Hidden
map.scale: "{distance}"
map.for_warden: Warden’s map
map.for_players: Players’ map
map.sheet: "sheet {number} of {count}, hexes {first} to {last}"
map.sheet_of: "sheet {number} of {count}"
map.to: To
site.pdf_map: Warden’s map and key
site.pdf_map_players: Players’ map
map.icon_place: Place
map.icon_village: Village
map.icon_town: Town
map.icon_city: City
map.icon_castle: Castle
map.icon_tower: Tower
map.icon_ruin: Ruin
map.icon_cave: Cave
map.icon_shrine: Shrine
map.icon_stones: Stones
map.icon_camp: Camp
map.icon_mine: Mine
map.icon_bridge: Bridge
map.icon_port: Port
site.map: "{title}"
site.map_about: A map and its key
map.hex_is: "each hex is {distance}"
map.zoom_in: Zoom in
map.zoom_out: Zoom out
map.zoom_whole: Whole map
map.keys: "{title}. Arrow keys move from hex to hex, Enter picks one, and + and − zoom."
map.players_view: Players’ view
map.hex: Hex {number}
map.show_hex: Show {number} on the map
map.tap: Tap a hex to see what is there.
map.unseen: Not seen yet
map.travel_from: Travel from here
map.which: Map
map.tap_start: Tap the hex where the party starts, or list the hexes below without the map.
map.tap_goal: The party sets out from {hex}. Tap where it is going, or clear the route to start elsewhere.
map.tap_on: Tap hex by hex, or tap a far one for the quickest way there.
map.step_back: Step back
map.clear: Clear the route
map.route: From {start} to {end}
map.route_hexes: Hex by hex
map.route_by_map: To change it, tap a hex on the tracker’s map.
map.no_way: There is no way to {hex}.
map.impassable: "{hex} is {terrain}, which this party can enter only by road."
map.too_long: A route may have {most} hexes at most.
map.unknown_map: This link is for the map “{name}”, which is not here.
map.unknown_hex: This link’s route ends early, since “{hex}” cannot be reached on the map.
map.redrawn: The map has changed at {hex} since this route was laid. Step back, or clear the route, and lay it again.
map.redrawn_ahead: The map has changed at {hex} since this route was laid. To lay it again, tap where the party is going, then Go here.
map.goal: It ends at {hex}.
map.party_here: The party is here. Tap another hex to see it, or to turn aside.
map.arrived: The party is here. Tap another hex to travel on.
map.answer_first: Finish this Watch before changing the route.
map.go_here: Go here
map.then_here: Add to the route
map.stop_here: Stop here
map.reveal: Reveal it
map.revealed: Revealed
map.found: Found in {hex}
map.found_nothing: Nothing is hidden in {hex}.
map.hidden_here: "Hidden here: {name}"
map.unnamed: Something hidden
map.following: "{name}, day {day}: the party is in {here}."
map.into_fog: From there the way leads into country that the party has not seen.
map.keys_place: "{title}. Arrow keys move from place to place, Enter picks one, and + and − zoom."
map.hex_place: Place
map.tap_place: Tap a place to see what is there.
map.tap_start_place: Tap the place where the party starts, or describe the way below without the map.
map.tap_goal_place: The party sets out from {hex}. Tap where it is going, or clear the route to start elsewhere.
map.tap_on_place: Tap place by place, or tap a far one for the quickest way there.
map.route_hexes_place: Leg by leg
map.route_by_map_place: To change it, tap a place on the tracker’s map.
map.too_long_place: A route may have {most} legs at most.
map.party_here_place: The party is here. Tap another place to see it, or to turn aside.
map.arrived_place: The party is here. Tap another place to travel on.
map.found_place: Found
map.found_nothing_place: No hidden way leaves this place.
map.following_place: "{name}, day {day}: the party has reached {here}."
map.found_way: Found a way to
map.reveal_ways: Reveal its hidden ways
map.on_path: The party is on a path. It can turn aside when it reaches the end.
map.by_path: By way of
