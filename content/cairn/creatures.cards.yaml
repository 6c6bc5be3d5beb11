title: Example Creatures
table: [easy-creatures, tough-creatures, perilous-creatures]
