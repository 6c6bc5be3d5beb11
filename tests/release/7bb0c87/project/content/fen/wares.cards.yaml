table: [wares, rumours]
size: mini
papers: [a4]
