name: Shako
parent: chess
start: c8c/ernbqkbnre/pppppppppp/10/10/10/10/PPPPPPPPPP/ERNBQKBNRE/C8C w KQkq - 0 1
castling: {short: [h, g], long: [d, e]}
men:
  C: {name: cannon, moves: mR cpR}
  E: {name: elephant, moves: FA}
  P: {double-step: rank 3, promotes: [Q, R, B, N, C, E]}
notes: By Jean-Louis Cazaux.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
