# The Saltmarch as a page for a printer, and its key for the pages that follow.
include: saltmarch.yaml
subtitle: From the Grey Sea to the Wolfteeth
footer: Drawn from the harbourmaster's survey. Distances east of Eastwatch are hearsay.
paper: A5
bleed: 3mm
legend: {hide: [ocean, lake, stream]}
revealed: none

origin: 0116
rows: O O O O O ~ ~ ~ ~ ~ ~ ~ ~ ~ p p p h h ^

hexes:
  0609: {note: "Walled, and seat of the Margrave. The gates shut at dusk."}
  0811: {note: A bed costs two pennies. The landlord knows the safe way over the Sinks.}
  1005: {note: "Nine standing stones, though nobody counts the same number twice."}
  1902: {note: It has smoked for a year. Ash falls when the wind is in the east.}

outputs:
  - book-page.pdf
  - {file: book-page.png, scale: 2}
  - book-key.md
