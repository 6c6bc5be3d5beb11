# A ship's manual: square capitals, scales and brackets, and an orbit chart on the cover.
accent: "#0b5c7a"
fonts: {heading: Chakra Petch, text: Barlow Semi Condensed}
