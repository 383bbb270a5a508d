name: Minixiangqi
parent: xiangqi
start: rchkhcr/p1ppp1p/7/7/7/P1PPP1P/RCHKHCR w - - 0 1
board: {river: none}
regions: {palace: c1-e3, home: none}
men: {A: none, E: none, P: fsW}
notes: The rule against perpetual check is not applied.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
