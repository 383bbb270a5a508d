name: Seirawan Chess
parent: chess
start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[EHeh] w KQBCDFGkqbcdfg - 0 1
gating: only
men:
  E: {name: elephant, moves: R N}
  H: {name: hawk, moves: B N}
  P: {promotes: [Q, R, B, N, E, H]}
