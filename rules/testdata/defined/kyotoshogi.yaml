name: Kyoto Shogi
start: p+nks+l/5/5/5/+LSK+NP[] w - - 0 1
captives: hand
drops: {promoted: true}
men:
  K: {name: king, moves: K, royal: true}
  L: {name: lance, moves: fR, promotes: {to: +L, on: all}}
  +L: {name: tokin, moves: W fF, promotes: {to: L, on: all}}
  S: {name: silver, moves: F fW, promotes: {to: +S, on: all}}
  +S: {name: bishop, moves: B, promotes: {to: S, on: all}}
  N: {name: knight, moves: ffN, promotes: {to: +N, on: all}}
  +N: {name: gold, moves: W fF, promotes: {to: N, on: all}}
  P: {name: pawn, moves: fW, promotes: {to: +P, on: all}}
  +P: {name: rook, moves: R, promotes: {to: P, on: all}}
ends: {stalemate: loss}
