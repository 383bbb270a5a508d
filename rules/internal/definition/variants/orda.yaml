name: Orda Chess
parent: chess
sides: [Kingdom, Horde]
start: lhaykahl/8/pppppppp/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1
men:
  H: {name: kheshig, figure: centaur, moves: KN}
  A: {name: horse archer, figure: archer, moves: mN cB}
  L: {name: lancer, moves: mN cR}
  Y: {name: yurt, moves: F fW}
  P: {promotes: [Q, H]}
ends: {goal: {men: K, on: last rank}}
notes: By Couch Tomato. The Horde's king is called the khan.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
