name: Gorogoro Plus
aliases: [Goro Goro Shogi Plus]
parent: shogi
start: sgkgs/5/1ppp1/1PPP1/5/SGKGS[LNln] w - - 0 1
regions: {camp: last 2 ranks}
men: {R: none, B: none, +R: none, +B: none}
notes: Also written Gorogoro+. The rules on repetition and perpetual check are not applied.
sources: The rules of Fairy-Stockfish, by which pychess.org plays it
