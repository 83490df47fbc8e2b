## The words of the lessons in crates/course/lessons. They are read aloud, so they have no move notation.

lesson-stage-pieces = The board and the pieces

lesson-board = The board
lesson-board-about = Files, ranks and diagonals
lesson-board-example = This is the chessboard. When you see a star, touch it!
lesson-board-corners = Touch the stars in the four corners.
lesson-board-corners-done = The corner by your right hand is always light.
lesson-board-file = A file goes from you to your opponent. Touch the whole file.
lesson-board-rank = A rank goes from side to side. Touch the whole rank.
lesson-board-diagonal = A diagonal goes on a slant. Touch the whole diagonal.
lesson-board-diagonal-done = The squares of a diagonal are all one colour.
lesson-board-centre = The four squares in the middle are the centre. Touch them.

lesson-squares = The squares' names
lesson-squares-about = A letter and a number
lesson-squares-example = Every square has a name: the letter of its file and the number of its rank. This one is e4.
lesson-squares-letters = The letters are along the bottom. Find each square.
lesson-squares-numbers = The numbers go up the side. Find each square.
lesson-squares-middle = First find the letter, then go up to the number.
lesson-squares-anywhere = Now they can be anywhere on the board.

lesson-rook = The rook
lesson-rook-about = It moves in straight lines
lesson-rook-example = The rook moves in straight lines, as far as it likes.
lesson-rook-up = Touch the rook, then touch the star.
lesson-rook-turn = Collect both stars.
lesson-rook-corner = This star is not in line with the rook. It takes two moves.
lesson-rook-rocks = The rook cannot jump. Go around the rocks.
lesson-rook-tour = Collect all the stars in as few moves as you can.

lesson-bishop = The bishop
lesson-bishop-about = It moves along diagonals
lesson-bishop-example = The bishop moves along diagonals, as far as it likes.
lesson-bishop-slant = Take the bishop to the star.
lesson-bishop-zigzag = Zigzag to collect the stars.
lesson-bishop-ahead = The bishop cannot go straight ahead. Get there in two moves.
lesson-bishop-rocks = The bishop cannot jump either. Find a way past the rock.
lesson-bishop-pair = Each bishop stays on its own colour. Use them both.

lesson-queen = The queen
lesson-queen-about = Straight or diagonally
lesson-queen-example = The queen moves in straight lines and along diagonals. She is the strongest piece.
lesson-queen-both = Go straight, then go diagonally.
lesson-queen-three = Collect the stars with the queen.
lesson-queen-rocks = Not even the queen can jump over rocks.
lesson-queen-tour = Which star comes first? Look for the shortest way.

lesson-king = The king
lesson-king-about = One step at a time
lesson-king-example = The king takes one step at a time, in any direction.
lesson-king-step = Take one step to the star.
lesson-king-walk = Walk the king from star to star.
lesson-king-shortcut = A diagonal step is a shortcut. Get there in three moves.
lesson-king-gap = Find the gap between the rocks.

lesson-knight = The knight
lesson-knight-about = It jumps in an L
lesson-knight-example = The knight jumps in an L: two squares straight, then one to the side.
lesson-knight-jump = Jump to the star.
lesson-knight-hops = Hop from star to star.
lesson-knight-rocks = Only the knight can jump over things. Hop over the rocks!
lesson-knight-ring = Go all the way around the ring of stars.
lesson-knight-next-door = So near, and yet so far! This star takes three moves.

lesson-pawn = The pawn
lesson-pawn-about = Always forward
lesson-pawn-example = The pawn steps one square forward. It never goes back.
lesson-pawn-march = March the pawn up to the star.
lesson-pawn-example-double = On its first move, a pawn may go two squares.
lesson-pawn-double = Start with a double step, and get there in two moves.
lesson-pawn-choose = One pawn should take a short step, and the other a long one.
lesson-pawn-example-capture = The pawn cannot capture straight ahead. It captures one step diagonally.
lesson-pawn-capture = The way ahead is blocked. Capture the knight to get to the star.
lesson-pawn-stairs = Capture twice to reach the star.

lesson-setup = Setting up
lesson-setup-about = Where each piece starts
lesson-setup-example = Every game starts like this. The rooks stand in the corners.
lesson-setup-knights = The knights stand next to the rooks. Touch all four knights.
lesson-setup-bishops = Next come the bishops. Touch all four bishops.
lesson-setup-queens = Each queen starts on her own colour. Touch both queens.
lesson-setup-kings = The king has a cross on his crown. Touch both kings.
lesson-setup-kings-done = The board is ready. White always moves first.

lesson-stage-captures = Capturing and defending

lesson-capture = Capturing
lesson-capture-about = Take your opponent's pieces
lesson-capture-example = To capture, move onto an enemy piece. It leaves the board.
lesson-capture-rook = Capture both pawns with the rook.
lesson-capture-bishop = Capture everything with the bishop.
lesson-capture-knight = Capture everything with the knight.
lesson-capture-pawn = The pawn captures diagonally. Capture all the knights.
lesson-capture-queen = Capture everything with the queen, in as few moves as you can.

lesson-danger = Watch out!
lesson-danger-about = They can capture you too
lesson-danger-example = Black captures too! The rook keeps off the square that the bishop attacks.
lesson-danger-rook = Get to the star without stopping where the bishop can capture you.
lesson-danger-knight = The black pawn captures diagonally down the board. Find a safe way to the star.
lesson-danger-king = The king may never step onto an attacked square. Lead him to the star.
lesson-danger-order = The bishop protects the pawn. Capture both, in the right order.
lesson-danger-chain = These pawns form a chain. Start with the one that nobody protects.

lesson-free-piece = Free pieces
lesson-free-piece-about = Take what nobody protects
lesson-free-piece-example = Nobody protects this knight, so the rook captures it for free.
lesson-free-piece-far = Look along the diagonal. Capture the piece that nobody protects.
lesson-free-piece-spot = One black piece has no protector. Touch it.
lesson-free-piece-which = The queen can capture two pieces, but only one is free. Which?
lesson-free-piece-knight = Capture a piece without losing your knight.
lesson-free-piece-black = Now you play Black. Find the free piece.

lesson-defend = Defending
lesson-defend-about = Run, protect, block or capture
lesson-defend-example = The pawn attacks the knight. The knight runs to a safe square.
lesson-defend-run = Your bishop is attacked. Move it to safety.
lesson-defend-protect = Your pawn is attacked and cannot move. Protect it with the rook.
lesson-defend-protect-done = If the knight captures the pawn now, the rook captures the knight.
lesson-defend-block = Your rook is attacked and cannot move. Put a piece in the way.
lesson-defend-capture = The knight attacks both of your rooks. Capture the attacker.
lesson-defend-spot = You play Black. No arrow this time: find what is in danger, and save it.

lesson-stage-checks = Check and mate

lesson-check = Check
lesson-check-about = Attack the king
lesson-check-example = When a piece attacks the king, that is check.
lesson-check-rook = Give check with the rook.
lesson-check-bishop = Give check with the bishop.
lesson-check-knight = Give check with the knight.
lesson-check-pawn = Even a pawn can give check. Try it!
lesson-check-queen = Give check with the queen, from a square where she cannot be captured.

lesson-escape = Out of check
lesson-escape-about = Run, block or capture
lesson-escape-example = A king in check must be saved at once. The first way: he steps aside.
lesson-escape-run = Check! Move your king to a safe square.
lesson-escape-who = Your king is in check. Touch the piece that attacks him.
lesson-escape-example-block = The second way out of check: put a piece in between.
lesson-escape-block = Your king has nowhere to go. Block the check.
lesson-escape-example-capture = The third way: capture the piece that gives check.
lesson-escape-capture = A knight's check cannot be blocked. Capture the knight.
lesson-escape-best = Get out of check without losing a piece.

lesson-mate = Checkmate
lesson-mate-about = The move that wins the game
lesson-mate-example = A check with no way out is checkmate. Whoever gives it wins the game!
lesson-mate-rooks = One rook keeps the king on the edge. Give checkmate with the other.
lesson-mate-queen = Your king guards the way out. Give checkmate with the queen.
lesson-mate-rook = The kings stand face to face. Give checkmate with the rook.
lesson-mate-knight = The black king is shut in by his own pieces. Give checkmate.
lesson-mate-bishop = Give checkmate with the bishop.
lesson-mate-pawn = Even a pawn can give checkmate.

lesson-teamwork = Mating together
lesson-teamwork-about = One attacks, another protects
lesson-teamwork-example = The queen gives mate. The king cannot capture her, because the bishop protects her.
lesson-teamwork-knight = Give mate with the queen, helped by the knight.
lesson-teamwork-pawn = Give mate with the queen, helped by a pawn.
lesson-teamwork-arabian = Rook and knight make a good team. Find the mate.
lesson-teamwork-bishop = Give mate with the rook, helped by the bishop.
lesson-teamwork-black = You play Black. Two of your pieces aim at one square. Give mate.

lesson-stalemate = Stalemate
lesson-stalemate-about = No check and no move: a draw
lesson-stalemate-example = Black is not in check, but has no move. That is stalemate, and the game is a draw.
lesson-stalemate-pawn = Just to see how it happens, stalemate the black king.
lesson-stalemate-queen = Stalemate him again: no check, and no square to go to.
lesson-stalemate-queen-done = In a real game, that would throw the win away!
lesson-stalemate-avoid = Now you want to win. Give mate, not stalemate.
lesson-stalemate-rook = Careful: one rook move is stalemate. Find the mate.
lesson-stalemate-greedy = Capturing the last pawn would be stalemate. Give mate instead.

lesson-stage-special = Special moves

lesson-castling = Castling
lesson-castling-about = King and rook in one move
lesson-castling-example = To castle, move the king two squares towards a rook. The rook hops over him.
lesson-castling-short = Castle: touch the king, then the square two steps to his right.
lesson-castling-short-done = Castling is allowed only if neither the king nor that rook has moved.
lesson-castling-long = Now castle on the long side. The king still moves two squares.
lesson-castling-blocked = The way between king and rook must be empty. Castle on the side where you can.
lesson-castling-attacked = The king may not cross an attacked square. Castle on the safe side.
lesson-castling-in-check = You cannot castle out of check. Block the check, and you can castle later.

lesson-en-passant = En passant
lesson-en-passant-about = A pawn's special capture
lesson-en-passant-example = A pawn has run two squares and stopped beside yours. You may capture it as if it had gone only one.
lesson-en-passant-first = Capture the pawn en passant.
lesson-en-passant-which = En passant works only on the pawn that has just moved. Capture it.
lesson-en-passant-black = You play Black. Capture en passant: it is now or never.
lesson-en-passant-check = That pawn gives check! Capture it en passant.

lesson-promotion = Promotion
lesson-promotion-about = A pawn becomes a queen
lesson-promotion-example = A pawn that reaches the far end becomes another piece, usually a queen.
lesson-promotion-queen = Push the pawn, and choose the queen.
lesson-promotion-stars = Promote the pawn, and collect the stars with your new piece.
lesson-promotion-capture = The way ahead is blocked. Capture and get a queen in one move.
lesson-promotion-knight = You may also choose a rook, a bishop or a knight. Which one gives mate?
lesson-promotion-rook = A new queen would give stalemate! Promote to another piece that can win.

lesson-stage-principles = Playing well

lesson-values = What pieces are worth
lesson-values-about = Count before you trade
lesson-values-example = A pawn is worth 1, a knight or a bishop 3, a rook 5 and a queen 9. So the knight takes the queen, not the pawn.
lesson-values-pawn = Your pawn can capture two pieces. Take the one that is worth more.
lesson-values-pawn-done = A rook is worth 5 points.
lesson-values-knight = Make the capture that wins the most points.
lesson-values-trade = The rook is protected, but it is worth more than your bishop. Make the good trade.
lesson-values-trade-done = Even if Black takes back, you are 2 points up on the trade.
lesson-values-count = A protected rook or a free knight? Count what you win and what you lose.
lesson-values-count-done = The knight gives you 3 points. Bishop for rook would give only two.
lesson-values-queen = A protected queen or a free knight? Win as much as you can.
lesson-values-queen-done = Your rook for the queen wins 4 points.

lesson-opening = The opening
lesson-opening-about = Centre, pieces out, castle
lesson-opening-example = Start well: a pawn in the centre, knights and bishops out, and then castle.
lesson-opening-centre = Put a pawn in the centre.
lesson-opening-develop = Bring out a knight or a bishop, towards the centre.
lesson-opening-protect = You play Black, and your pawn is attacked. Bring out a knight or a bishop without losing points.
lesson-opening-another = Do not move the same piece again. Bring out a new one.
lesson-opening-castle = The way is clear. Tuck your king away.

lesson-quick-mates = Quick mates
lesson-quick-mates-about = Know them, and stop them
lesson-quick-mates-example = Queen and bishop aim at f7, which only the king protects. This is the scholar's mate.
lesson-quick-mates-scholar = Black has not seen the danger. Give mate.
lesson-quick-mates-stop = You play Black, and White threatens mate on f7. Stop it without losing points.
lesson-quick-mates-again = White threatens the same mate from another square. Stop it again.
lesson-quick-mates-fool = White has opened the way to the king. Give mate.
lesson-quick-mates-fool-done = That is the fool's mate, the quickest of all.
lesson-quick-mates-punish = The white queen came out too early. Punish that!

lesson-stage-tactics = Tactics

lesson-fork = The fork
lesson-fork-about = Attack two at once
lesson-fork-example = A fork attacks two pieces at once. The king must move, and the rook is lost.
lesson-fork-knight = Fork the king and the queen, then capture her.
lesson-fork-pawn = A pawn can fork too. Attack both knights, and win one.
lesson-fork-bishop = Fork the king and the rook with your bishop.
lesson-fork-queen = Find a check that also attacks the rook.
lesson-fork-black = You play Black. Win the queen with a fork.

lesson-pin = The pin
lesson-pin-about = A piece that cannot leave
lesson-pin-example = The bishop pins the queen. She cannot run away, because her king is behind her.
lesson-pin-spot = One black piece is pinned to its king. Touch it.
lesson-pin-rook = Pin the queen with your rook, and win her.
lesson-pin-bishop = Pin the rook, then capture it.
lesson-pin-pile-on = The knight is pinned. Attack it again, with a pawn.
lesson-pin-false-guard = A pinned pawn only seems to protect. Which piece can you take for free?

lesson-skewer = The skewer
lesson-skewer-about = Win the piece behind
lesson-skewer-example = In a skewer the bigger piece is in front. The king steps aside, and the queen behind him is lost.
lesson-skewer-bishop = King and rook are on one diagonal. Skewer them.
lesson-skewer-rook = Give check, and win the rook behind the king.
lesson-skewer-queen = Win the black queen with a skewer.
lesson-skewer-black = You play Black. Find the skewer.

lesson-discovered = The discovered attack
lesson-discovered-about = One steps aside, another strikes
lesson-discovered-example = The knight moves away and uncovers the rook's check. On the way, it attacks the queen.
lesson-discovered-pawn = Move the pawn to uncover a check, and win the knight.
lesson-discovered-bishop = Your bishop stands between your rook and the queen. Move it with check!
lesson-discovered-black = You play Black. Give check, clearing the way for your rook, and win the queen.
lesson-discovered-opening = Any move of the knight on e5 uncovers a check. Which one wins the queen?

lesson-defender = Removing the defender
lesson-defender-about = Capture it, or lure it away
lesson-defender-example = The knight protects the bishop. Capture the knight first, and the bishop falls.
lesson-defender-capture = Who protects the bishop on e5? Capture the defender, and win a piece.
lesson-defender-black = You play Black. Remove the defender of the white bishop.
lesson-defender-lure = Only the rook protects the black queen. Lure it away with a check.
lesson-defender-king = Only the king protects the black queen. Lure him away.

lesson-back-rank = The back rank
lesson-back-rank-about = A king behind his own pawns
lesson-back-rank-example = His own pawns shut the king in. One rook clears the way, and the other gives mate.
lesson-back-rank-which = Both rooks can give check, but only one gives mate.
lesson-back-rank-queen = Give up your queen, and mate in two moves.
lesson-back-rank-window = Now it is Black who threatens mate. Give your king a way out.
lesson-back-rank-black = You play Black. Mate on the back rank in two moves.

lesson-mate-in-two = Mate in two
lesson-mate-in-two-about = Think one move ahead
lesson-mate-in-two-example = First force the king to where you want him. Then give mate.
lesson-mate-in-two-chase = Break in with the queen, and mate in two moves.
lesson-mate-in-two-smothered = Make Black shut in his own king. Mate in two moves.
lesson-mate-in-two-smothered-done = That is a smothered mate.
lesson-mate-in-two-open-file = Open a file for your rook. Mate in two moves.
lesson-mate-in-two-bishops = Open a diagonal for your bishop. Mate in two moves.
lesson-mate-in-two-quiet = The first move need not be a check. Mate in two moves.

lesson-stage-endings = Endings

lesson-two-rooks = Mate with two rooks
lesson-two-rooks-about = Climb the ladder
lesson-two-rooks-example = One rook guards a rank, and the other gives check. Step by step, they drive the king to the edge.
lesson-two-rooks-top = Climb the last steps of the ladder, and give mate.
lesson-two-rooks-ladder = Take turns with the rooks until it is mate.
lesson-two-rooks-far-side = The king attacks a rook. Slide it far away, then give mate.
lesson-two-rooks-whole = Now all by yourself. Give mate, and keep both rooks.

lesson-queen-mate = Mate with the queen
lesson-queen-mate-about = Shrink the box
lesson-queen-mate-example = The queen shuts the king in a smaller and smaller box. Then your king comes to help with the mate.
lesson-queen-mate-finish = The king is boxed in. Bring your own king closer, and give mate.
lesson-queen-mate-room = Leave the king room to move, or it is stalemate. Walk up and give mate.
lesson-queen-mate-edge = Drive the king to the edge, and give mate.
lesson-queen-mate-whole = Now from the middle of the board. Give mate.

lesson-rook-mate = Mate with the rook
lesson-rook-mate-about = King and rook work together
lesson-rook-mate-example = When the kings stand face to face, the rook's check drives the black king back. On the edge, it is mate.
lesson-rook-mate-wait = Get the kings face to face, and give mate.
lesson-rook-mate-edge = The rook keeps the king on the edge. Chase him with your king, and give mate.
lesson-rook-mate-box = Keep the rook protected, shrink the box, and give mate.
lesson-rook-mate-whole = Now from the middle of the board. Take your time, and give mate.

lesson-king-and-pawn = King and pawn
lesson-king-and-pawn-about = Lead the pawn to the far end
lesson-king-and-pawn-example = The king goes in front of his pawn and clears the way. Then the pawn can become a queen.
lesson-king-and-pawn-run = The black king is too far away. Run, and get a queen in three moves!
lesson-king-and-pawn-face = Only one move wins. Put your king face to face with the black king.
lesson-king-and-pawn-face-done = That is the opposition: Black has to give way.
lesson-king-and-pawn-spare = The kings are face to face, and it is your turn. Do not go back! Find a move that keeps the win.
lesson-king-and-pawn-escort = Your king guards the pawn's way. Get a queen, and give mate.
lesson-king-and-pawn-whole = King first, pawn after. Get a queen, and give mate.

lesson-stage-crosses = Cruzes

lesson-plus = The plus
lesson-plus-about = Up, down and sideways
lesson-plus-example = In Cruzes, a plus takes one step: up, down or sideways.
lesson-plus-step = Touch the plus, then touch the star.
lesson-plus-stairs = Climb the stairs of stars.
lesson-plus-rocks = A piece moves only to an empty square. Go around the rocks.
lesson-plus-team = A team has three pieces. Send the nearest one to each star.

lesson-cross = The cross
lesson-cross-about = One step diagonally
lesson-cross-example = A cross takes one step diagonally, forwards or backwards.
lesson-cross-step = Take the cross to the star.
lesson-cross-zigzag = Zigzag to collect the stars.
lesson-cross-gap = A cross slips between rocks. Get to the star.
lesson-cross-colours = A cross always stays on its own colour. Use them both.

lesson-convert = Converting
lesson-convert-about = Bring them over to your team
lesson-convert-example = The piece that moves converts the enemies next to it, in its own four directions. They change team!
lesson-convert-one = Step next to a cross, and convert it.
lesson-convert-cross = Now you are the cross team, which converts diagonally. Convert a plus.
lesson-convert-two = Convert two pieces with one move.
lesson-convert-cross-two = Convert two pieces with a cross.
lesson-convert-three = Turn the game around: convert three pieces at once!

lesson-careful = Staying safe
lesson-careful-about = See where they can step
lesson-careful-example = The cross is about to step up and convert a plus. The plus gets away in time.
lesson-careful-away = A cross threatens to convert a plus. Get the plus out of danger.
lesson-careful-spot = No arrow this time. Find the plus that is in danger, and save it.
lesson-careful-cross = You are the cross team. Do not let any piece be converted.
lesson-careful-choose = Convert a piece, without letting them convert one back.

lesson-all-mine = Winning
lesson-all-mine-about = Own every piece
lesson-all-mine-example = When every piece is on your team, you win!
lesson-all-mine-last = Only the piece that moves converts. Convert the last cross.
lesson-all-mine-cross = You are the cross team. Win with one move.
lesson-all-mine-block = If a team has no move, the team with more pieces wins. Leave the cross with no move.
lesson-all-mine-two = Win in two moves.
lesson-all-mine-cross-two = You are the cross team. Win in two moves.
