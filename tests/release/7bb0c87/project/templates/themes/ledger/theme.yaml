accent: "#7a1f1f"
fonts: {heading: Chakra Petch}
