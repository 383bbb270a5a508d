name: Chak
sides: [White, Green]
start: rvsqkjsvr/4o4/p1p1p1p1p/9/9/9/P1P1P1P1P/4O4/RVSJKQSVR w - - 0 1
board: {style: plain, marked: e2}
regions: {far side: ranks 5-9}
men:
  K: {name: ajaw, moves: K, royal: true, promotes: {to: +K, on: far side}}
  J: {name: jaguar, moves: KN}
  Q: {name: quetzal, moves: pQ}
  S: {name: shaman, moves: F vW}
  V: {name: vulture, moves: N}
  R: {name: serpent, moves: R}
  O: {name: offering, moves: none}
  P: {name: pawn, pawn: true, moves: fsmW fcF, promotes: {to: +P, on: far side}}
  +K: {name: divine ajaw, written: [D, +K], figure: divine-ajaw, moves: Q2, stops-on: far side, royal: true}
  +P: {name: warrior, written: [W, +P], figure: soldier, moves: F vW, stops-on: far side}
ends: {goal: {men: +K, on: e8}, stalemate: loss}
notation: {lettered-pawns: true, optional-checks: true}
notes: By Couch Tomato. The goal is the enemy's altar, on which his offering starts.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
