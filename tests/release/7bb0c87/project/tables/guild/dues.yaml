rows: [A penny, An eel]
