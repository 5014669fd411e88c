# A cartogram from a spreadsheet: one hex a seat. The country and its figures are made up.
title: Union falls short of a majority
subtitle: Winner of each of Velland's 152 seats, with three still to declare
footer: "Source: made-up figures for a made-up country"
description: The Union party holds the countryside, the Workers the cities, and the Fells party the north.
outputs: [election.png, {file: election.svg, tooltips: true}]
coordinates: offset
width: 38
grid: {color: white, width: 1.5}
labels: false
legend: {position: top-right, title: Party}

data: {file: election.csv, at: hex, label: seat, category: winner}
categories:
  Union: "#2a6fb0"
  Workers: "#d1462f"
  Fells: {color: "#f2cf4a", name: Fells and Isles}
  Liberal: "#9ad0ec"
  Green: "#14573a"

regions:
  - name: Highfell
    area: [0401, 0501, 0302, 0402, 0502, 0602, 0802, 0203, 0303, 0403, 0503, 0603, 0304, 0404, 0504, 0604, 0704,
      0205, 0305, 0405, 0505, 0605, 0306, 0406, 0506, 0407, 0208, 0109, 0209, 0110]
  - name: Midmark
    area: [0705, 0606, 0706, 0806, 0906, 0507, 0607, 0707, 0807, 0907, 1007, 0508, 0608, 0708, 0808, 0908, 1008,
      1108, 0509, 0609, 0709, 0809, 0909, 0610, 0710, 0810, 0910, 0611, 0711, 0811]
  - name: Westreach
    area: [0510, 0411, 0511, 0312, 0412, 0512, 0612, 0712, 0313, 0413, 0513, 0613, 0713, 0214, 0314, 0414, 0514,
      0614, 0714, 0814, 0215, 0315, 0415, 0515, 0615, 0715, 0316, 0416, 0516, 0616, 0716, 0417, 0517]
  - name: Vell
    area: [1009, 1109, 1209, 1010, 1110, 1210, 1310, 1410, 0911, 1011, 1111, 1211, 1311, 0812, 0912, 1012, 1112,
      1212, 1312, 1412, 0813, 0913, 1013, 1113, 1213, 1313, 0914, 1114, 1214, 1314, 0815, 1215, 1315, 1316]
  - name: Eastholm
    area: [1411, 1511, 1611, 1512, 1612, 1712, 1413, 1513, 1613, 1713, 1813, 1414, 1514, 1614, 1714, 1814, 1415,
      1515, 1615, 1715, 1815, 1416, 1516, 1616, 1417]
