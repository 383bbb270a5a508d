title: The Open File
motto: A newsletter for the club
issue: 12
date: February 2027
language: en-GB
theme: magazine
cover:
  image: cover.jpg
  teasers: [immortal-year, reti, settle-it]
notation: {form: short, pieces: figurines, numbers: "1.e4"}
articles:
  - club-night.md
  - immortal-year.md
  - reti.md
  - settle-it.md
  - mates.md
colophon: colophon.md
