name: Minishogi
aliases: [5五将棋]
parent: shogi
start: rbsgk/4p/5/P4/KGSBR[] w - - 0 1
regions: {camp: last rank}
men: {N: none, L: none, +N: none, +L: none}
