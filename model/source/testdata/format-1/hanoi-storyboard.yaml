# Every position on one sheet, for print.
title: Three discs in seven moves
theme: ink
hanoi: {discs: 3, storyboard: true}
