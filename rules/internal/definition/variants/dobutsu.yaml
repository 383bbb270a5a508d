name: Dobutsu Shogi
aliases: [Animal Shogi, Dōbutsu Shōgi, Let's Catch the Lion, どうぶつしょうぎ]
sides: [Sente, Gote]
start: gle/1c1/1C1/ELG[] w - - 0 1
board: {style: plain}
captives: hand
check: false
men:
  L: {name: lion, figure: dobutsu-lion, moves: K, royal: true}
  G: {name: giraffe, figure: dobutsu-giraffe, moves: W}
  E: {name: elephant, figure: dobutsu-elephant, moves: F}
  C: {name: chick, figure: dobutsu-chick, moves: fW, promotes: +C}
  +C: {name: hen, written: [+C, H], figure: dobutsu-hen, moves: W fF}
ends: {goal: {men: L, on: last rank, safe: true}, stalemate: loss}
notation: {shogi: true, lettered-pawns: true}
notes: By Madoka Kitao.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
