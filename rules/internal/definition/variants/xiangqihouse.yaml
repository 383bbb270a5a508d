name: Xiangqihouse
parent: xiangqi
captives: hand
drops: {on: home, check: false}
men:
  A: {drop-on: [d1, f1, e2, d3, f3]}
  E: {drop-on: [c1, g1, a3, e3, i3, c5, g5]}
  P: {drop-on: [a4-a5, c4-c5, e4-e5, g4-g5, i4-i5]}
notes: The rules against perpetual check and chase are not applied.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
