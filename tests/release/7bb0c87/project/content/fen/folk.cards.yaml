title: Fen folk
table: villager
rolls: 4
seed: market
set: {season: Winter}
size: 60x80mm
backs: true
back_picture: art/eel.svg
