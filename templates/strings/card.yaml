# The names of playing cards, as readers see them. A table's file always has the English ones.
card.of: "{rank} of {suit}"
card.ace: Ace
card.jack: Jack
card.queen: Queen
card.king: King
card.clubs: Clubs
card.diamonds: Diamonds
card.hearts: Hearts
card.spades: Spades
card.red: Red
card.black: Black
card.face_cards: Face cards
card.court_cards: Court cards
card.red_joker: Red Joker
card.black_joker: Black Joker
card.jokers: Jokers
card.page: Page
card.knight: Knight
card.wands: Wands
card.cups: Cups
card.swords: Swords
card.pentacles: Pentacles
card.minor_arcana: Minor arcana
card.the_fool: The Fool
card.the_magician: The Magician
card.the_high_priestess: The High Priestess
card.the_empress: The Empress
card.the_emperor: The Emperor
card.the_hierophant: The Hierophant
card.the_lovers: The Lovers
card.the_chariot: The Chariot
card.strength: Strength
card.the_hermit: The Hermit
card.wheel_of_fortune: Wheel of Fortune
card.justice: Justice
card.the_hanged_man: The Hanged Man
card.death: Death
card.temperance: Temperance
card.the_devil: The Devil
card.the_tower: The Tower
card.the_star: The Star
card.the_moon: The Moon
card.the_sun: The Sun
card.judgement: Judgement
card.the_world: The World
card.major_arcana: Major arcana
