name: Dragon Chess
parent: chess
start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[Dd] w KQkq - 0 1
drops: {on: rank 1}
men:
  D: {name: dragon, moves: BN}
  P: {promotes: [Q, R, B, N, D]}
notes: Miguel Illescas's game, and not Gary Gygax's on three boards.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
