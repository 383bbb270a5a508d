package syntax

// ResultKeys are the keys of a crosstable.
const ResultKeys = "file encoding system tie-breaks"
