# An old, dark book: small capitals, double rules, red rubrics and a sigil on the cover.
accent: "#7a1620"
fonts: {heading: Spectral, text: Crimson Text}
