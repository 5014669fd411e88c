# The wargame's board for miniatures, printed at home and taped together.
include: wargame.yaml
width: 35mm
margin: 10mm
poster: {paper: A4 landscape, overlap: 10mm}

outputs:
  - poster.pdf
  - {file: poster.png, scale: 0.5}
