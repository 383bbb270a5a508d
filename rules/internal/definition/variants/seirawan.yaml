name: Seirawan Chess
aliases: [S-Chess, SHarper Chess]
parent: chess
start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[HEhe] w KQBCDFGkqbcdfg - 0 1
gating: only
men:
  H: {name: hawk, moves: BN}
  E: {name: elephant, moves: RN}
  P: {promotes: [Q, R, B, N, H, E]}
notes: By Yasser Seirawan and Bruce Harper.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
