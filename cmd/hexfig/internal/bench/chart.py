"""Shade a table's hexes with matplotlib. Arguments: the CSV, a hex's width in pixels, and the PNG."""
import sys

import numpy
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure

DPI, BAR = 100, 60  # the colour bar's room is in pixels
rows = numpy.loadtxt(sys.argv[1], delimiter=",", skiprows=1, usecols=(1, 2, 3))
# The lattice counts in half widths across, and in quarter heights down.
step = numpy.array([1 / 2, 3**0.5 / 6]) * int(sys.argv[2])
middles = numpy.column_stack([2 * rows[:, 0] + rows[:, 1] % 2 + 1, 3 * rows[:, 1] + 2])
outline = numpy.array([(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)])
polygons = (middles[:, numpy.newaxis] + outline) * step
width, height = polygons.max(axis=(0, 1))

figure = Figure(figsize=(width / DPI, (height + BAR) / DPI), dpi=DPI)
bar = BAR / (height + BAR)
plot = figure.add_axes([0, bar, 1, 1 - bar])
plot.axis([0, width, height, 0])
plot.axis("off")
shaded = PolyCollection(polygons, array=rows[:, 2], cmap="viridis", edgecolor="black", linewidth=72 / DPI)
plot.add_collection(shaded)
figure.colorbar(shaded, figure.add_axes([0.1, bar / 2, 0.3, bar / 4]), orientation="horizontal")
figure.savefig(sys.argv[3])
