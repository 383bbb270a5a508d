name: Bughouse
aliases: [Tandem Chess, Siamese Chess]
parent: crazyhouse
captives: partner
ends: {stalemate: loss}
notes: A score shows one of the two boards.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
