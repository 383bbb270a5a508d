name: Cannon Shogi
parent: shogi
start: lnsgkgsnl/1rci1uab1/p1p1p1p1p/9/9/9/P1P1P1P1P/1BAU1ICR1/LNSGKGSNL[] w - - 0 1
men:
  P: {moves: fsW, drop-on: all, drop-per-file: none, drop-mates: true, promotes: {on: none, leaving: true}}
  U: {name: gold cannon, figure: shogi-gold-cannon, moves: mR cpR, promotes: {to: +U, may: camp, leaving: true}}
  A: {name: silver cannon, figure: shogi-silver-cannon, moves: pR, promotes: {to: +A, may: camp, leaving: true}}
  C: {name: copper cannon, figure: shogi-copper-cannon, moves: mB cpB, promotes: {to: +C, may: camp, leaving: true}}
  I: {name: iron cannon, figure: shogi-iron-cannon, moves: pB, promotes: {to: +I, may: camp, leaving: true}}
  +U: {name: flying gold cannon, written: [+U, W], figure: shogi-flying-gold-cannon, moves: mR pR mF pB2}
  +A: {name: flying silver cannon, written: [+A, W], figure: shogi-flying-silver-cannon, moves: mR pR mF pB2}
  +C: {name: flying copper cannon, written: [+C, F], figure: shogi-flying-copper-cannon, moves: mB pB mW pR2}
  +I: {name: flying iron cannon, written: [+I, F], figure: shogi-flying-iron-cannon, moves: mB pB mW pR2}
notes: By Peter Michaelsen. The rules on repetition, perpetual check and impasse are not applied.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
