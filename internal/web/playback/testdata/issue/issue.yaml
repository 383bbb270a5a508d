title: Boards to play
articles: [game.md, problems.md, variants.md]
