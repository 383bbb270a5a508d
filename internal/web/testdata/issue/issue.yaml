title: 'Tags & <script>alert("title")</script>'
motto: '"><img src=x onerror=alert(1)>'
volume: 3
issue: 7
date: May 2027
issn: 0000-0000
notation: {pieces: figurines}
cover:
  diagram: mate
  teasers: [game, problems]
articles: [index.md, game.md, problems.md, untitled.md, answers.md]
colophon: colophon.md
