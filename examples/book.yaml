title: A Year of Puzzles
subtitle: Word searches, crosswords, codewords and kakuro
author: The Editors
copyright: 2026 The Editors
introduction: |
  Here are five kinds of puzzle. Each section begins with how to play, and the answers are at the back.

  All that you need is a pencil, and perhaps an eraser.
paper: 6x9
kdp: true
seed: 1
sections:
  - { title: Word Searches, make: wordsearch, topics: [ocean, birds, weather, space, baking, music] }
  - { title: Crosswords, make: free-form, topics: [Nature], count: 4 }
  - { title: Fill-Ins, make: fill-in, count: 4 }
  - { title: Codewords, make: codeword, count: 2 }
  - { title: Kakuro, make: kakuro, difficulty: [easy, medium, hard], count: 6 }
