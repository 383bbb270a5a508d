name: Micro Shogi
start: kb+r+l/p3/4/3P/+L+RBK[] w - - 0 1
captives: hand
drops: {promoted: true}
men:
  K: {name: king, moves: K, royal: true}
  R: {name: rook, moves: R, promotes: {to: +R, on: all, capturing: true}}
  +R: {name: gold, moves: W fF, promotes: {to: R, on: all, capturing: true}}
  B: {name: bishop, moves: B, promotes: {to: +B, on: all, capturing: true}}
  +B: {name: tokin, moves: W fF, promotes: {to: B, on: all, capturing: true}}
  L: {name: lance, moves: fR, promotes: {to: +L, on: all, capturing: true}}
  +L: {name: silver, moves: F fW, promotes: {to: L, on: all, capturing: true}}
  P: {name: pawn, moves: fW, promotes: {to: +P, on: all, capturing: true}}
  +P: {name: knight, moves: ffN, promotes: {to: P, on: all, capturing: true}}
ends: {stalemate: loss}
