rows: [salt, "((2d4)) kegs of **brandy**", "lace, damp", No, 08, "1:30"]
