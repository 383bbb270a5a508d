name: Gothic Chess
parent: capablanca
start: rnbqckabnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNBQCKABNR w KQkq - 0 1
notes: Ed Trice's array for Capablanca's men.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
