title: The Fairy Ring
motto: A bulletin of chess problems
issue: 3
date: March 2027
language: en-GB
theme: bulletin
cover:
  diagram: cover-problem
articles:
  - classics.md
  - conditions.md
  - men.md
  - solutions.md
colophon: colophon.md
