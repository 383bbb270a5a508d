name: Shinobi Chess
parent: chess
sides: [Clan, Kingdom]
start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/LH1CK1HL[LHMMDJ] w kq - 0 1
regions: {camp: last 2 ranks}
drops: {on: ranks 1-4}
men:
  J: {name: ninja, moves: BN}
  D: {name: dragon, moves: R F}
  C: {name: captain, moves: K}
  M: {name: monk, moves: F, promotes: {to: +M, on: camp}}
  H: {name: wooden horse, figure: wooden-horse, moves: ffN, promotes: {to: +H, on: camp}}
  L: {name: lance, moves: fR, promotes: {to: +L, on: camp}}
  P: {promotes: {to: +P, on: camp}}
  +M: {name: promoted monk, written: [+M, B], figure: bishop, moves: B}
  +H: {name: promoted horse, written: [+H, N], figure: knight, moves: N}
  +L: {name: promoted lance, written: [+L, R], figure: rook, moves: R}
  +P: {name: promoted pawn, written: [+P, C], figure: captain, moves: K}
ends: {goal: {men: K, on: last rank}, stalemate: loss}
notes: By Couch Tomato and Fables. That perpetual check loses is left to the players.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
