map.legend: Legend
map.key: Key
map.road: Road
map.river: River
map.hidden: Hidden
map.scale: "{distance}"
map.for_warden: Warden’s map
map.for_players: Players’ map
map.sheet: "sheet {number} of {count}, hexes {first} to {last}"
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
site.map_about: A hex map and its key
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
