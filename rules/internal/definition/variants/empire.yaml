name: Empire Chess
parent: chess
sides: [Empire, Kingdom]
start: rnbqkbnr/pppppppp/8/8/8/PPPSSPPP/8/TECDKCET w kq - 0 1
check: {facing: false, facing-on-ranks: false}
men:
  E: {name: eagle, moves: mQ cN}
  C: {name: cardinal, moves: mQ cB}
  T: {name: siege tower, figure: siege-tower, moves: mQ cR}
  D: {name: duke, moves: mQ cK}
  S: {name: soldier, moves: fsW}
  P: {promotes: Q}
ends: {goal: {men: K, on: last rank}, stalemate: loss}
notes: By Couch Tomato. The Empire's king is called the kaiser. That repeating a position loses is left to the players.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
