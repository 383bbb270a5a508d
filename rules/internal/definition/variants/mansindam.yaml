name: Mansindam
aliases: [만신담]
start: rnbakqcnm/9/ppppppppp/9/9/9/PPPPPPPPP/9/MNCQKABNR[] w - - 0 1
board: {style: plain}
regions: {camp: last 3 ranks}
captives: hand
men:
  K: {name: king, moves: K, royal: true}
  A: {name: angel, figure: amazon, moves: QN}
  Q: {name: queen, moves: Q}
  M: {name: marshal, figure: chancellor, moves: RN, promotes: {to: +M, may: camp, leaving: true, forced: true}}
  C: {name: cardinal, figure: archbishop, moves: BN, promotes: {to: +C, may: camp, leaving: true, forced: true}}
  R: {name: rook, moves: R, promotes: {to: +R, may: camp, leaving: true, forced: true}}
  B: {name: bishop, moves: B, promotes: {to: +B, may: camp, leaving: true, forced: true}}
  N: {name: knight, moves: N, promotes: {to: +N, may: camp, leaving: true, forced: true}}
  P: {name: pawn, pawn: true, moves: fW, drop-on: not last rank, drop-per-file: 1, promotes: {to: +P, on: camp}}
  +M: {name: ship, written: [S, +M], moves: RNF}
  +C: {name: rhino, written: [I, +C], moves: BNW}
  +R: {name: tiger, written: [T, +R], moves: RF}
  +B: {name: archer, written: [H, +B], moves: BW}
  +N: {name: centaur, written: [E, +N], moves: KN}
  +P: {name: guard, written: [G, +P], figure: commoner, moves: K}
ends: {goal: {men: K, on: last rank}, stalemate: loss}
notation: {lettered-pawns: true}
notes: That repeating a position loses is left to the players.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
