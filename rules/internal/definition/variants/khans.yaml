name: Khan's Chess
parent: orda
start: lhatkahl/ssssssss/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1
men:
  Y: none
  T: {name: khatun, moves: mN cK}
  S: {name: scout, moves: mfhN cfW, promotes: T}
  P: {promotes: [Q, R, B, N]}
ends: {stalemate: loss}
notes: By Couch Tomato. The Horde's king is called the khan.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
