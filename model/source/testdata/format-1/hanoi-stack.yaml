# The two solvers, slowly enough to follow their stacks.
description: Four discs are moved, beside the stack of the solver that moves them.
hanoi: {discs: 4, stack: true, size: 640x280, pace: 2s, frames-per-move: 18}
outputs:
  - {file: hanoi-recursive.gif, solver: recursive}
  - {file: hanoi-iterative.gif, solver: iterative}
