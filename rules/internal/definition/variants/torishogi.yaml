name: Tori Shogi
aliases: [Bird Shogi, 禽将棋]
sides: [Sente, Gote]
start: rpckcpl/3f3/sssssss/2s1S2/SSSSSSS/3F3/LPCKCPR[] w - - 0 1
board: {style: plain}
regions: {camp: last 2 ranks}
captives: hand
men:
  K: {name: phoenix, figure: tori-phoenix, moves: K, royal: true}
  F: {name: falcon, figure: tori-falcon, moves: F fsW, promotes: {to: +F, may: camp, leaving: true, forced: true}}
  C: {name: crane, figure: tori-crane, moves: F vW}
  P: {name: pheasant, figure: tori-pheasant, moves: bF fD}
  L: {name: left quail, figure: tori-left-quail, moves: fR brB blF}
  R: {name: right quail, figure: tori-right-quail, moves: fR blB brF}
  S: {name: swallow, figure: tori-swallow, moves: fW, drop-on: not last rank, drop-per-file: 2, drop-mates: false, promotes: {to: +S, on: camp}}
  +F: {name: eagle, written: [+F, E], figure: tori-eagle, moves: K bR fB bB2}
  +S: {name: goose, written: [+S, G], figure: tori-goose, moves: fA bD}
ends: {stalemate: loss}
notation: {shogi: true, lettered-pawns: true}
notes: That repeating a position loses is left to the players.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
