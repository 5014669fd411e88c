# A fourth peg takes eight discs from 255 moves down to 33.
title: Reve's puzzle
description: Eight discs cross four pegs in 33 moves.
theme: atlas
hanoi: {discs: 8, pegs: 4}
