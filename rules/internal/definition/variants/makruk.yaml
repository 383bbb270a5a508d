name: Makruk
aliases: [Thai Chess]
start: rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w - - 0 1
board: {style: plain}
men:
  K: {name: khun, figure: makruk-khun, moves: K, royal: true}
  R: {name: ruea, figure: makruk-ruea, moves: R}
  N: {name: ma, figure: makruk-ma, moves: N}
  S: {name: khon, figure: makruk-khon, moves: F fW}
  M: {name: met, figure: makruk-met, moves: F}
  P: {name: bia, figure: makruk-bia, pawn: true, moves: fmW fcF, promotes: {to: M, on: last 3 ranks}}
notes: The counting rules, which draw an ending that is not won in time, are not applied.
