## The words of one game. Every game has a file with the same keys, and its sides in game.ftl.

cruzes-name = Cruzes
# The name in the middle of a sentence.
cruzes-mention = Cruzes
cruzes-aim = In Cruzes, + moves straight and x moves diagonally, one square at a time, converting the enemies it lands next to; you win by converting them all.
cruzes-about = + moves straight and x moves diagonally, one square at a time, converting the enemies it lands next to. Convert them all to win.
cruzes-example-move = c1c2
cruzes-how-to-move = Type a move (a1a2), a square to see where its piece can go (a1), or help.
cruzes-turn-letters = + or x
cruzes-sides = The sides in Cruzes are plus and cross.
cruzes-ask-side = Your team: plus, cross or random?
cruzes-rules =
    CRUZES. Plus (+) plays against cross (x). Who starts is drawn by lot.
    - Move one piece one square, to an empty square. Plus moves up, down, left or right. Cross moves diagonally.
    - The piece that moved converts every enemy next to it in its own four directions. They change team.
    - Only the piece that just moved converts, so stepping next to an enemy is safe at that moment.
    - You win by owning every piece. If the team to move has no move, the team with more pieces wins.
    - A draw can be claimed when a position occurs three times, or after 10 moves for each rank of the board with no conversion.

## What can be typed for it and for its sides

word-cruzes = cruzes
word-plus = plus, +
word-cross = cross, x
