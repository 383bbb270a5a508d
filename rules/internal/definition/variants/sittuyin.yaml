name: Sittuyin
aliases: [Burmese Chess, Myanmar Chess]
sides: [Red, Black]
start: 8/8/4pppp/pppp4/4PPPP/PPPP4/8/8[KFRRSSNNkfrrssnn] w - - 0 1
board: {style: plain, palace: {both: all}}
drops: {compulsory: true, on: ranks 1-3}
men:
  K: {name: king, figure: sittuyin-king, moves: K, royal: true}
  F: {name: general, figure: sittuyin-general, moves: F}
  S: {name: elephant, moves: F fW}
  N: {name: horse, figure: makruk-ma, moves: N}
  R: {name: chariot, figure: sittuyin-chariot, moves: R, drop-on: rank 1}
  P:
    name: soldier
    figure: sittuyin-soldier
    pawn: true
    moves: fmW fcF
    promotes: {to: F, only: lost, standing: [a8, b7, c6, d5, e5, f6, g7, h8], stepping: F, last-anywhere: true, quiet: true}
notes: The sides place their men by turns, one at a time. The counting rules are not applied.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
