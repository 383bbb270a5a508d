name: Chennis
start: 1fkm3/1p1s3/7/7/7/3S1P1/3MKF1[] w - - 0 1
board: {style: plain}
captives: hand
drops: {promoted: true}
men:
  K: {name: king, moves: K, stops-on: b1-f4, royal: true}
  P: {name: pawn, moves: fmW fcF, promotes: {to: +P, on: all}}
  F: {name: fers, moves: F, promotes: {to: +F, on: all}}
  S: {name: soldier, moves: fsW, promotes: {to: +S, on: all}}
  M: {name: mayor, figure: commoner, moves: K, promotes: {to: +M, on: all}}
  +P: {name: rook, written: [R, +P], moves: R, promotes: {to: P, on: all}}
  +F: {name: cannon, written: [C, +F], moves: mR cpR, promotes: {to: F, on: all}}
  +S: {name: bishop, written: [B, +S], moves: B, promotes: {to: S, on: all}}
  +M: {name: knight, written: [N, +M], moves: N, promotes: {to: M, on: all}}
ends: {stalemate: loss}
notes: By Couch Tomato.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
