description: A traditional magazine, with a claret cover and black ink inside

# Colours are "#rrggbb" in quotes, cmyk(0, 80, 70, 50), black, white, none, or
# one of these three. A share makes a colour paler, as in accent 15%.
accent: "#7a1a26"
tint: "#f0f0f0" # pale grounds
midtone: "#a5a5a5" # quiet lines

# A font is serif, sans, one file, or four: regular, italic, bold, bold italic.
text-font: serif
heading-font: text
label-font: text # captions, tables and running heads

# A picture for the cover's masthead.
logo: none

# These take the keys that they take in issue.yaml, which overrides them.
page: {}
text: {size: 10pt, leading: 12pt}
diagrams: {}

# Below, a style of type takes these keys:
#   face    text, heading or label
#   size    as a share of the text's
#   style   plain, or any of bold, italic and small-caps
#   colour
#   align   left, centre, right or justified
# A rule is a weight and a colour, or none. Indents and paddings are in ems,
# and gaps in lines of text.
paragraph: {indent: 1, align: justified, hyphenate: true}

# The head of an article. Its type is smaller on a narrow page.
title:
  face: heading
  size: 2.6
  style: bold
  colour: black
  align: left # the subtitle and the author follow it
  leading: 1.12 # of all large type, as a share of its size
  subtitle: {face: heading, size: 1.3, style: italic, colour: black}
  author: {face: label, size: 1.1, style: small-caps, colour: black}
  spacing: 0.45 # ems above each of those two
  ground: none # a band behind all three
  rule: none # under them
  rule-length: 1 # as a share of the width
  new-page: false # whether every article starts one
  in-column: true # whether a short article may run on in a column, where that spares a hole
  sink: 0 # blank lines above a title, even at the top of a page
  gap: 2 # between two articles
  divider: 1.6pt black # in that gap

# Headings within an article, with the gaps above and below them.
heading-1: {face: heading, size: 1.25, style: bold, colour: black, align: left, rule: 0.4pt black, above: 1, below: 0}
heading-2: {face: heading, size: 1.1, style: bold, colour: black, align: left, rule: none, above: 1, below: 0}
heading-3: {face: heading, size: 1, style: bold italic, colour: black, align: left, rule: none, above: 1, below: 0}
heading-4: {face: heading, size: 1, style: italic, colour: black, align: left, rule: none, above: 1, below: 0}

# An article's introduction, words of it shown large, and its first letter.
standfirst: {face: text, size: 1.2, style: italic, colour: black, align: left}
pull-quote: {face: heading, size: 1.4, style: italic, colour: black, align: centre, rule: 0.75pt black}
drop-capital: {lines: 0, face: heading, style: plain, colour: black} # 0 lines for none

# Passages. A list's type is that of its bullets and numbers.
quotation: {face: text, size: 0.95, style: plain, colour: black, indent: 1, bar: 1.5pt midtone, gap: 1}
list: {face: text, size: 1, style: plain, colour: black, bullets: [•, –], gap: 1}
footnote: {face: text, size: 0.846, style: plain, colour: black, rule: 0.4pt black}
colophon: {face: text, size: 0.9, style: plain, colour: black}
code: {size: 0.9, ground: tint}
ornament: {size: 0.32, colour: black} # the squares that --- prints

# The words under a diagram or a picture, and a picture's credit.
caption: {face: label, size: 0.9, style: italic, colour: black, align: centre}
credit: {face: label, size: 0.65, style: plain, colour: black, align: right}

# A game's heading and its displayed moves.
game:
  players: {face: heading, size: 1.05, style: bold, colour: black, align: centre}
  details: {face: label, size: 0.9, style: italic, colour: black, align: centre}
  rule: none # above the heading
  above: 1
  moves: {face: text, size: 1, style: bold, colour: black}
  side-line: {face: text, size: 1, style: plain, colour: black, indent: 2}
  side-lines: brackets # within one another: brackets, indents or plain

# The lines round a problem's board.
problem:
  number: {style: bold}
  author: {face: label, size: 0.95, style: plain, colour: black, align: centre}
  source: {face: label, size: 0.9, style: italic, colour: black, align: centre}
  stipulation: {face: label, size: 0.9, style: plain, colour: black}
  solution-gap: 1

# A passage on a panel, with a frame all round or a bar down its left.
box: {face: text, size: 1, style: plain, colour: black, ground: tint, frame: 0.6pt black, bar: none, padding: 0.6, ragged: false}

# Tables and crosstables.
table:
  face: label
  size: 0.9
  style: plain
  colour: black
  head: {style: bold, colour: black, ground: "#dadada", rule: none}
  stripe: tint # behind every other row
  rule: 0.75pt black # above and below
  column-rule: 0.4pt midtone # in a crosstable
  padding: 0.36

# The list of articles.
contents:
  title: {face: text, size: 1, style: plain, colour: black}
  page: {face: text, size: 1, style: bold, colour: black}
  author: {face: text, size: 0.9, style: italic, colour: black}
  leaders: true

# The line above each page: its number, the publication's name and the article's.
running-head:
  arrangement: outer # outer, centred or folio
  folio: {face: label, size: 1, style: bold, colour: black, ground: none}
  name: {face: label, size: 0.95, style: small-caps, colour: black}
  topic: {face: label, size: 0.95, style: italic, colour: black}
  rule: 0.4pt black
  separator: 0.4pt black # between the number and the name

# Sizes here are shares of 10 pt on A4, and scale with the paper.
cover:
  arrangement: banded # banded, photo, listed or title-page
  ground: none # the whole page
  band: accent # behind the masthead, or behind the teasers under a photo
  chequer: true # squares along the band's edge, or in place of a photo
  frame: none # round the page
  margin: 4.25
  logo-height: 8
  emblem: accent # the knight that stands in for a picture
  title: {face: heading, size: 8.4, style: bold, colour: white, align: left}
  motto: {face: heading, size: 1.9, style: italic, colour: "#f4e2c4"}
  dateline: {face: label, size: 1.35, style: small-caps, colour: "#f4e2c4", rule: "0.5pt #f4e2c4"}
  caption: {face: label, size: 1.3, style: italic, colour: black}
  teaser:
    rule: 2pt accent
    page: {face: heading, size: 2.6, style: bold, colour: accent}
    title: {face: heading, size: 1.6, style: bold, colour: black}
    author: {face: label, size: 1.15, style: italic, colour: black}
