name: Kyoto Shogi
aliases: [京都将棋]
parent: shogi
start: p+nks+l/5/5/5/+LSK+NP[] w - - 0 1
regions: {camp: all}
drops: {promoted: true}
men:
  R: none
  B: none
  G: none
  +R: none
  +B: none
  S: {promotes: [{to: +S, on: all}]}
  N: {drop-on: all, promotes: [{to: +N, on: all}]}
  L: {drop-on: all, promotes: [{to: +L, on: all}]}
  P: {drop-on: all, drop-per-file: none, drop-mates: true, promotes: [{to: +P, on: all}]}
  +S: {name: bishop, written: [B, +S], figure: shogi-bishop, moves: B, promotes: {to: S, on: all}}
  +N: {name: gold, written: [G, +N], figure: shogi-gold, promotes: {to: N, on: all}}
  +L: {name: tokin, written: [T, +L, G], figure: kyoto-tokin, promotes: {to: L, on: all}}
  +P: {name: rook, written: [R, +P], figure: shogi-rook, moves: R, promotes: {to: P, on: all}}
notes: By Tamiya Katsuya. The rules on repetition and perpetual check are not applied.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
