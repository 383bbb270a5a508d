name: Hoppel-Poppel
parent: chess
men: {N: mN cB, B: mB cN}
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
