title: Example Creatures
table: bestiary
