# The classic puzzle.
description: Five discs move from the left peg to the right one in 31 moves.
hanoi: {discs: 5}
outputs: [hanoi.gif, hanoi.svg]
