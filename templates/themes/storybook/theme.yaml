# A book of tales: a flowing hand, leaves, dotted rules and a cover of hills.
accent: "#2d6a4f"
fonts: {heading: Lobster Two, text: Alegreya Sans}
