title: Example Creatures
table: [easy-creatures, tough-creatures, perilous-creatures]
size: 63x38mm
