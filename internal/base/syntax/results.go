package syntax

// ResultKeys are the keys of a crosstable.
const ResultKeys = "file encoding system tie-breaks columns top points rank-by teams show unrated event"
