name: S-House
aliases: [Seirawan Crazyhouse]
parent: seirawan
gating: with-drops
captives: hand
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
