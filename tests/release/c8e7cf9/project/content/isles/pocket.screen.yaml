orientation: portrait
papers: [4x6]
print_on: a4
panels: 1
blocks: [cargo, coast/moods]
