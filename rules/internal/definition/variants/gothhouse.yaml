name: Gothhouse
parent: gothic
captives: hand
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
