name: Sho Shogi
aliases: [小将棋]
parent: shogi
start: lnsgkgsnl/1r2e2b1/ppppppppp/9/9/9/PPPPPPPPP/1B2E2R1/LNSGKGSNL w - - 0 1
captives: none
check: {spare-kings: free, no-rescue-by: +E}
men:
  E: {name: drunk elephant, figure: shogi-elephant, moves: F fsW, promotes: {to: +E, may: camp, leaving: true}}
  +E: {name: crown prince, written: [+E, K], figure: shogi-prince, moves: K, royal: true}
notes: The forerunner of shogi, without drops. The rules on repetition are not applied.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
