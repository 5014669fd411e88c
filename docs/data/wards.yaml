# The wards of a made-up town.
width: 60
coordinates: offset
grid: {color: white, width: 1.5}
hexes:
  1,0: {id: W01, label: Heath}
  2,0: {id: W02, label: Crag}
  3,0: {id: W03, label: Moor}
  0,1: {id: W04, label: Abbey}
  1,1: {id: W05, label: Mills}
  2,1: {id: W06, label: Park}
  3,1: {id: W07, label: Castle}
  4,1: {id: W08, label: Tarn}
  1,2: {id: W09, label: Quay}
  2,2: {id: W10, label: Market}
  3,2: {id: W11, label: Minster}
  4,2: {id: W12, label: Lanes}
  5,2: {id: W13, label: Green}
  6,2: {id: W14, label: Fields}
  0,3: {id: W15, label: Dunes}
  1,3: {id: W16, label: Docks}
  2,3: {id: W17, label: Ferry}
  3,3: {id: W18, label: Bridge}
  4,3: {id: W19, label: Kilns}
  5,3: {id: W20, label: Orchard}
  2,4: {id: W21, label: Point}
  3,4: {id: W22, label: Sands}
  5,4: {id: W23, label: Holm}
