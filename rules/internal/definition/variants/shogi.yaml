name: Shogi
aliases: [Japanese Chess, 将棋]
sides: [Sente, Gote]
start: lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL[] w - - 0 1
board: {style: plain}
regions: {camp: last 3 ranks}
captives: hand
men:
  K: {name: king, figure: shogi-king, moves: K, royal: true}
  R: {name: rook, figure: shogi-rook, moves: R, promotes: {to: +R, may: camp, leaving: true}}
  B: {name: bishop, figure: shogi-bishop, moves: B, promotes: {to: +B, may: camp, leaving: true}}
  G: {name: gold, figure: shogi-gold, moves: W fF}
  S: {name: silver, figure: shogi-silver, moves: F fW, promotes: {to: +S, may: camp, leaving: true}}
  N:
    name: knight
    figure: shogi-knight
    moves: ffN
    drop-on: not last 2 ranks
    promotes: {to: +N, may: camp, on: last 2 ranks}
  L:
    name: lance
    figure: shogi-lance
    moves: fR
    drop-on: not last rank
    promotes: {to: +L, may: camp, on: last rank}
  P:
    name: pawn
    figure: shogi-pawn
    pawn: true
    moves: fW
    drop-on: not last rank
    drop-per-file: 1
    drop-mates: false
    promotes: {to: +P, may: camp, on: last rank}
  +R: {name: dragon, written: [+R, D], figure: shogi-dragon, moves: R F}
  +B: {name: horse, written: [+B, H], figure: shogi-horse, moves: B W}
  +S: {name: promoted silver, written: [+S, G], figure: shogi-promoted-silver, moves: W fF}
  +N: {name: promoted knight, written: [+N, G], figure: shogi-promoted-knight, moves: W fF}
  +L: {name: promoted lance, written: [+L, G], figure: shogi-promoted-lance, moves: W fF}
  +P: {name: tokin, written: [+P, G], figure: shogi-tokin, moves: W fF}
notation: {shogi: true, lettered-pawns: true}
ends: {stalemate: loss}
notes: The rules on repetition, perpetual check and impasse are not applied.
