title: Barriers
when: On Exhaustion
roll: d6
choice: terrain
columns: [Easy, Tough, Perilous]
rows:
  1:
    Easy: A burnt bridge
    Tough: A wall of briars
    Perilous: A chasm, roaring below
  2:
    Easy: Water meadows in flood
    Tough: A slope of loose shale
    Perilous: A cliff, slick with spray
  3:
    Easy: A lord’s deer fence
    Tough: Dead trees, heaped by a gale
    Perilous: A mudslide, still creeping
  4:
    Easy: Ploughland, knee deep
    Tough: A smouldering brush fire
    Perilous: A lake with no shore path
  5:
    Easy: A plague cordon
    Tough: A knot of blind gullies
    Perilous: Vents of yellow fume
  6:
    Easy: A dry gorge
    Tough: A line of old pit traps
    Perilous: Vines that tighten
