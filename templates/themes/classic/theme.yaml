# A clear modern rulebook. It is the default styles as they stand, so it has none of its own.
accent: "#8a3324"
fonts: {heading: Source Serif Pro, text: Source Sans Pro}
