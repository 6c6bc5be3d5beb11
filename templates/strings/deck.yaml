deck.drawn: "{card} is already drawn. Shuffle to put it back."
deck.several: "{typed} could be several cards, such as {cards}. Type more of its name."
deck.unknown: "{typed} is not in this deck. Type a card's name, such as {cards}."
deck.numbers: one, two, three, four, five, six, seven, eight, nine, ten
