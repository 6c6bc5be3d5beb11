title: Barriers
when: On Exhaustion
roll: d6
choice: terrain
columns: [Grassland, Woods, Hills, Mountains, Swamp, Desert]
rows:
  1:
    Grassland: A river, its ford washed out
    Woods: A swathe of fallen pines
    Hills: A landslip across the track
    Mountains: A rope bridge, cut
    Swamp: A sunken causeway
    Desert: A dune like a town wall
  2:
    Grassland: A herd a mile wide
    Woods: A blackthorn thicket
    Hills: A beck in spate
    Mountains: A mile of sliding scree
    Swamp: A quaking mat of moss
    Desert: Salt crust over black mud
  3:
    Grassland: Burnt ground, still hot
    Woods: A ravine with a rotten log
    Hills: Three false summits
    Mountains: A drift, chest deep
    Swamp: A channel full of leeches
    Desert: A canyon with no way down
  4:
    Grassland: A dead king’s dyke
    Woods: A beaver flood
    Hills: A maze of sheep walls
    Mountains: A crevasse field
    Swamp: Reeds twice your height
    Desert: A plain of broken glass
  5:
    Grassland: Thistles, head high
    Woods: Hornets in every trunk
    Hills: Old pits under the bracken
    Mountains: A chimney glazed with ice
    Swamp: A hollow of choking gas
    Desert: A flash flood in the wadi
  6:
    Grassland: Acres of marmot holes
    Woods: Webs as thick as cord
    Hills: A slope of wet clay
    Mountains: A stair built for giants
    Swamp: A drowned forest
    Desert: Dust, soft to the thigh
