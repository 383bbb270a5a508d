name: Supply Chess
parent: xiangqi
captives: partner
drops: {on: home, check: false}
notes: Xiangqi for two pairs of partners. A score shows one of the two boards.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
