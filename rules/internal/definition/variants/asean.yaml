name: ASEAN Chess
parent: makruk
start: rnbqkbnr/8/pppppppp/8/8/PPPPPPPP/8/RNBQKBNR w - - 0 1
men:
  S: none
  M: none
  K: {name: king}
  R: {name: rook}
  N: {name: knight}
  Q: {name: queen, figure: fers, moves: F}
  B: {name: bishop, figure: elephant, moves: F fW}
  P: {name: pawn, promotes: {to: [Q, R, B, N], on: last rank}}
notes: The counting rules, which draw an ending that is not won in time, are not applied.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
