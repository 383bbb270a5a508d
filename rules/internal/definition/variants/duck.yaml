name: Duck Chess
parent: chess
check: false
walls: {rule: duck}
ends: {stalemate: win}
notes: By Tim Paulden.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
