site.cards: "{title} to print"
site.cards_about: Ready to cut out or tick off
site.pdf_cards: Cards
site.pdf_list: List to tick off
cards.seed: Replay code {seed}
