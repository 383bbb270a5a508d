name: Embassy Chess
parent: capablanca
start: rnbqkcabnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNBQKCABNR w KQkq - 0 1
castling: {short: [h, g], long: [b, c]}
men:
  A: {name: cardinal, figure: archbishop}
  C: {name: marshall, figure: chancellor}
notes: The array of Grand Chess, on Capablanca's board.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
