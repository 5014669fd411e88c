# Each call moves one disc and makes two calls, so the rows double.
title: Why four discs take 15 moves
description: Four discs are moved, over the tree of calls, whose rows have 1, 2, 4 and 8 moves.
hanoi: {discs: 4, tree: true, pace: 1.2s, frames-per-move: 18}
