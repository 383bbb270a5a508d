name: Janggi
aliases: [Korean Chess, Changgi, 장기]
sides: [Cho, Han]
start: rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1
board: {style: points, palace: palace}
regions: {palace: d1-f3, cross: {both: [d1, f1, e2, d3, f3, d8, f8, e9, d10, f10]}}
men:
  K: {name: general, written: [K, G], figure: janggi-general, moves: [W, {betza: F, from: cross}], stops-on: palace, royal: true}
  A: {name: guard, figure: janggi-guard, moves: [W, {betza: F, from: cross}], stops-on: palace}
  B: {name: elephant, written: [E, B], figure: janggi-elephant, moves: nZ}
  N: {name: horse, written: [H, N], figure: janggi-horse, moves: nN}
  R: {name: chariot, figure: janggi-chariot, moves: [R, {betza: B2, from: cross, to: cross}]}
  C: {name: cannon, figure: janggi-cannon, moves: [pR, {betza: pB2, from: cross, to: cross}], hops: not C, takes: not C}
  P: {name: soldier, figure: janggi-soldier, pawn: true, moves: [fsW, {betza: fF, from: cross, to: cross}]}
turns: {pass: true}
ends:
  two-passes: draw
  bikjang: draw
  points: {values: {R: 13, C: 7, N: 5, B: 3, A: 3, P: 2}, bonus: 1, ties: black}
notation: {lettered-pawns: true, janggi: true}
notes: These are the tournament rules. Either player may first exchange a horse with the elephant beside it; such a game gives its position as FEN.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
