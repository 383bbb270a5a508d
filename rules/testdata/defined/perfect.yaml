name: Perfect Chess
parent: chess
start: cmqgkbnr/pppppppp/8/8/8/8/PPPPPPPP/CMQGKBNR w KQkq - 0 1
castling: {also-with: C}
men:
  C: {name: chancellor, moves: R N}
  M: {name: minister, moves: B N}
  G: {name: general, moves: Q N}
  P: {promotes: [G, C, M, Q, R, B, N]}
