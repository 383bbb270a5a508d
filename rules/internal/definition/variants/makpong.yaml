name: Makpong
aliases: [Defensive Chess]
parent: makruk
check: {fleeing: false}
notes: Makruk for tie-breaks. The counting rules are not applied.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
