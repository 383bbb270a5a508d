name: Manchu Chess
aliases: [Yitong]
parent: xiangqi
start: rheakaehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/9/9/M1EAKAE2 w - - 0 1
men:
  M: {name: banner, figure: xiangqi-banner, moves: R cpR nN}
notes: The rule against perpetual check is not applied.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
