name: Grandhouse
parent: grand
captives: hand
men:
  P: {drop-on: ranks 2-7}
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
