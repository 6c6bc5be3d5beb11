title: Wardenpress Wilderness
