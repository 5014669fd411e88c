# A cartogram: one hex a ward. The figures are invented.
title: Turnout in Marlow Bay, by ward
description: Turnout is highest around the Old Town and lowest at the Docks.
theme: dark
coordinates: offset
width: 56
shade: {colors: viridis, title: Turnout (%)}

hexes:
  5,0: {value: 62}
  6,0: {value: 61}
  7,0: {value: 61}
  8,0: {value: 55}
  9,0: {value: 56}
  1,1: {value: 64}
  2,1: {value: 71}
  3,1: {value: 70}
  4,1: {value: 67}
  5,1: {value: 67}
  6,1: {value: 61}
  7,1: {value: 56}
  8,1: {value: 58}
  9,1: {value: 55}
  10,1: {value: 54}
  1,2: {value: 66}
  2,2: {value: 67}
  3,2: {value: 74}
  4,2: {value: 75}
  5,2: {value: 68}
  6,2: {value: 65}
  7,2: {value: 60}
  8,2: {value: 54}
  9,2: {value: 56, label: Heath}
  10,2: {value: 57}
  11,2: {value: 54}
  0,3: {value: 62}
  1,3: {value: 66}
  2,3: {value: 74}
  3,3: {value: 73}
  4,3: {value: 71, label: Old Town}
  5,3: {value: 69}
  6,3: {value: 59}
  7,3: {value: 53}
  8,3: {value: 54}
  9,3: {value: 52}
  10,3: {value: 54}
  11,3: {value: 58}
  0,4: {value: 61}
  1,4: {value: 64}
  2,4: {value: 65}
  3,4: {value: 72}
  4,4: {value: 72}
  5,4: {value: 65}
  6,4: {value: 62}
  7,4: {value: 54}
  8,4: {value: 46}
  9,4: {value: 49}
  10,4: {value: 53}
  11,4: {value: 53}
  0,5: {value: 58}
  1,5: {value: 62}
  2,5: {value: 67}
  3,5: {value: 65}
  4,5: {value: 65}
  5,5: {value: 63}
  6,5: {value: 52}
  7,5: {value: 46}
  8,5: {value: 46, label: Docks}
  9,5: {value: 46}
  10,5: {value: 53}
  11,5: {value: 59}
  1,6: {value: 58}
  2,6: {value: 58}
  3,6: {value: 64, label: Mills}
  4,6: {value: 63}
  5,6: {value: 58}
  6,6: {value: 57}
  7,6: {value: 49}
  8,6: {value: 43}
  9,6: {value: 48}
  10,6: {value: 52}
  11,6: {value: 54}
  2,7: {value: 60}
  3,7: {value: 57}
  4,7: {value: 59}
  5,7: {value: 59}
  6,7: {value: 52}
  7,7: {value: 50}
  8,7: {value: 51}
  9,7: {value: 50}
  5,8: {value: 56}
  6,8: {value: 59}
  7,8: {value: 54}
  8,8: {value: 53}
  9,8: {value: 57}
