### What damier says to players and coaches. The other languages have the same messages.
###
### $side is white or black. A message whose id starts with `part-` is only used by other messages,
### and each language has the ones that its grammar needs.

## Names

side-white = White
side-black = Black
side-to-move = { part-mover } to move
side-wins = { part-mover } wins
drawn = Draw
drawn-by-rule = Drawn by the { $count }-move rule
or = or
games = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
part-moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}

variant-international = International draughts
variant-english = English draughts
variant-russian = Russian draughts
variant-brazilian = Brazilian draughts
variant-german = German draughts
variant-pool = Pool draughts
variant-czech = Czech draughts
variant-italian = Italian draughts
variant-spanish = Spanish draughts
variant-frisian = Frisian draughts

phase-opening = Opening
phase-middlegame = Middle game
phase-endgame = Endgame

judgement-inaccuracy = inaccuracy
judgement-mistake = mistake
judgement-blunder = blunder
# A comment in PDN. It must be the judgement, a colon and the sentence.
judged = { $judgement }: { $sentence }

level-easy = easy
level-medium = medium
level-hard = hard

theme-sacrifice = sacrifice
theme-two-for-one = two for one
theme-three-for-two = three for two
theme-majority-rule = majority rule
theme-free-tempo = free tempo
theme-breakthrough = breakthrough
theme-king-shot = king shot
theme-king-trap = king trap
theme-quiet-move = quiet move
theme-blockade = blockade
theme-zugzwang = zugzwang
theme-save = save
theme-endgame = endgame
theme-coup-turc = coup turc
theme-coup-de-la-bombe = coup de la bombe
theme-coup-royal = coup royal
theme-in-and-out = in and out
theme-breeches = breeches

## What an error does. Each can follow "It", and heads a section of a player's report.

reason-changes-result = gives a sure result away
reason-loses-material = loses material
reason-allows-shot = allows a shot
reason-loses-king = loses a king
reason-allows-breakthrough = allows a breakthrough
reason-misses-material = misses a gain of material
reason-misses-shot = misses a shot
reason-misses-king = misses the capture of a king
reason-misses-breakthrough = misses a breakthrough
reason-wrong-capture = takes the wrong way
reason-weak-outpost = leaves an outpost short of defenders
reason-out-of-moves = runs out of moves
reason-loses-opposition = loses the opposition
reason-lock = lets men be locked in
reason-few-safe-moves = leaves too few safe moves
reason-replies-fail = allows a move with many threats
reason-forced-loss = loses by force
reason-misses-win = misses a forced win
reason-other = makes the position worse

## Rules. $moves names one legal move or several.

illegal-unreadable = “{ $text }” is not a move on this board
illegal-ambiguous = the move is ambiguous: { $moves }
illegal-no-piece = there is no piece on { $square }
illegal-opponents-piece = the piece on { $square } is the opponent’s
illegal-capture-compulsory = a capture is compulsory: { $moves }
illegal-more-pieces = { $moves } takes more pieces
illegal-more-kings = { $moves } takes more kings
illegal-king-earlier = { $moves } takes a king earlier
illegal-more-value = { $moves } takes pieces of greater value
illegal-king-first = the king must capture before a man: { $moves }
illegal-must-go-on = the capture must go on: { $moves }
illegal-wrong-route = the capture cannot follow that route: { $moves }
illegal-occupied = square { $square } is occupied
illegal-man-backwards = a man cannot move backwards
illegal-man-takes-backwards = a man cannot capture backwards
illegal-man-takes-king = a man cannot capture a king
illegal-man-too-far = a man moves one square diagonally forward
illegal-king-too-far = a king moves one square at a time
illegal-blocked = the piece on { $square } is in the way
illegal-not-diagonal = { $from } and { $to } are not on one diagonal
illegal-king-must-rest = this king has made three moves in a row, and another piece must move first
illegal-other = the rules do not allow that move

draw-repetition = the same position has occurred three times
draw-king-moves = only kings have moved, without a capture, for { part-moves }
draw-ending = this ending must be won in { part-moves }

## Why a move is an error
##
## Each `error-` message is one sentence, and has no full stop but its last: that is how it is told
## from a person's words when a game is analysed again. Each has $move (the error), $better, $side
## (the mover), and $reply if the game goes on. $moves counts the moves of each side from the error
## to the point in question.

part-mover = { $side ->
    [white] White
   *[black] Black
}
part-opponent = { $side ->
    [white] Black
   *[black] White
}

# $count pieces. $kind is "men", or "pieces" if a king is taken in the line.
part-material = { $kind ->
    [men] { $count ->
        [1] a man
       *[other] { part-count } men
    }
   *[pieces] { $count ->
        [1] a piece
       *[other] { part-count } pieces
    }
}
part-count = { $count ->
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
   *[other] { $count }
}
part-later = { $moves ->
    [1] a move
    [2] two moves
    [3] three moves
    [4] four moves
    [5] five moves
    [6] six moves
    [7] seven moves
    [8] eight moves
    [9] nine moves
    [10] ten moves
    [11] eleven moves
    [12] twelve moves
    [13] thirteen moves
    [14] fourteen moves
    [15] fifteen moves
   *[other] { $moves } moves
} later
part-other-count = { $other ->
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
   *[other] { $other }
}

# $other pieces are lost, or won, in the other line too.
part-keeps-material = { $other ->
    [0] { $better } loses nothing
   *[other] { $better } loses only { part-other-count }
}
part-wins-less = { $other ->
    [0] {""}
   *[other] ; { $move } wins only { part-other-count }
}

## Results. $before and $after are win, draw or loss.

error-changes-result = { $move } turns { $before ->
    [win] { $after ->
        [draw] a win into a draw; { $better } wins
       *[loss] a win into a loss; { $better } wins
    }
   *[draw] a draw into a loss; { $better } holds the draw
}.
error-forced-loss = { $move } loses by force to { $reply }; { $better } holds out longer.
error-misses-win = { $move } misses { $better }, which wins by force.

## Material. $key is the move that opens the fight, and $capture the one that ends it.

error-drops-material = { $move } loses { part-material } to { $capture }; { part-keeps-material }.
error-allows-shot = { $move } allows the shot { $key }, and { part-opponent } wins { part-material } with { $capture }; { part-keeps-material }.
error-allows-later-shot = { $move } allows { $reply } and, { part-later }, the shot { $key }, which wins { part-material } with { $capture }; { part-keeps-material }.
error-allows-attack = { $move } allows the attack { $key }, and { part-opponent } wins { part-material } with { $capture }; { part-keeps-material }.
error-allows-later-attack = { $move } allows { $reply } and, { part-later }, the attack { $key }, which wins { part-material } with { $capture }; { part-keeps-material }.
error-loses-material = { $move } allows { $reply }, and { part-later } { part-opponent } wins { part-material } with { $capture }; { part-keeps-material }.
error-must-give-material = { $move } costs { part-material }: after { $reply }, { part-mover } finds nothing better than the sacrifice { $key } { part-later }; { part-keeps-material }.
error-weak-outpost = { $move } leaves the outpost on { $square } short of defenders: { part-opponent } attacks it with { $first } and again with { $key }, and wins { part-material }; { part-keeps-material }.

error-misses-shot = { $move } misses the shot { $better }, which wins { part-material } with { $capture }{ part-wins-less }.
error-misses-later-shot = { $move } misses { $better }, which leads to the shot { $key } { part-later } and wins { part-material }{ part-wins-less }.
error-misses-material = { $move } misses { $better }, which wins { part-material } with { $capture } { part-later }{ part-wins-less }.
error-misses-recovery = { $move } misses { $better }, which wins back { part-material } with { $capture } { part-later }{ part-wins-less }.
error-wrong-capture = { $move } is the wrong capture: { $better } leaves { part-mover } { part-material } better off.

## Kings. $square is where the king is caught, or where the man sets out for $target.

error-loses-king = { $move } lets { part-opponent } catch the king on { $square }: { $reply } leads to { $capture } { part-later }; { $better } loses no king.
error-drops-king = { $move } loses the king on { $square } to { $capture }; { $better } loses no king.
error-misses-king = { $move } misses { $better }, which catches the king on { $square } with { $capture } { part-later }.
error-allows-breakthrough = { $move } lets the man on { $square } through: after { $reply }, { part-later }, it crowns on { $target }; { $better } allows no king in that time.
error-misses-breakthrough = { $move } misses { $better }, after which, { part-later }, the man on { $square } crowns on { $target }.
error-misses-crowning = { $move } misses { $better }, which makes a king.

## Room to move. $key is the opponent's last move before the position in question.

error-out-of-moves = { $move } leaves { part-mover } short of moves: { part-later }, after { $key }, { $safe ->
    [none] there is no move at all
   *[unsafe] every move gives up material
}; { $better } keeps a safe move in hand.
error-loses-opposition = { $move } loses the opposition: { part-later }, after { $key }, { $safe ->
    [none] { part-mover } has no move
   *[unsafe] every move gives up material
}; { $better } has the opposition.
error-lock = { $move } lets the men on { $squares } and { $square } be locked in: after { $key } none of them has a safe move for { part-count } turns; { $better } leaves more of them free.
error-few-safe-moves = { $move } leaves { part-mover } cramped: { part-later }, after { $key }, only { $count ->
    [1] one move is
   *[other] { part-count } moves are
} safe; { $better } keeps { part-other-count } safe moves.
error-replies-fail = { $move } allows { $key }, after which { $count } of the { $legal } replies lose material, such as { $example } to the shot { $shot }; { $better } leaves { part-other-count } safe moves.

## No cause is proved. $effect and $merit only say how the game stands.

error-other = { $move } { $effect ->
    [harder-win] makes the win harder
    [win-slips] lets a winning position slip
    [win-lost] throws away the win
    [less-advantage] gives up part of the advantage
    [advantage-lost] gives away the advantage
    [turnaround] hands the advantage to { part-opponent }
    [ground] gives ground
    [worse] leaves { part-mover } worse
    [losing] leaves { part-mover } in a losing position
   *[still-worse] makes a difficult position worse
}; { $better } { $merit ->
    [stronger] is stronger
    [level] keeps the balance
   *[resists] resists better
}.

## The review's page

review-title = Game reviews
review-numbered-game = Game { $number }
review-numbered-position = Position { $number }
review-round = round { $round }
# $effort is quick, normal or deep, or else it is `fixed` and $limits has the figures.
review-method = { $program } at { $effort ->
    [quick] quick effort
    [normal] normal effort
    [deep] deep effort
   *[fixed] { $limits } a position
}
review-method-with = with { $program }
review-method-nodes = { $digits } { $count ->
    [one] node
   *[other] nodes
}
review-method-depth = depth { $depth }
review-method-lines = { $count } lines
review-method-draw = drawn after { $count } king moves
review-footer = Analysed by { $method }. Scores are in men, for White. ?! inaccuracy, ? mistake, ?? blunder.
review-keys = Keys: ← → step, Home, End, E next error, B better line, Esc back to the game, F turn the board.
review-left-book = left the book with { $move }
review-all-book = never left the book
review-index = Index
review-place = { $number } of { $total }
review-previous = Previous
review-next = Next
review-print = Print
review-print-reviews = Print { $count ->
    [one] { $count } review
   *[other] { $count } reviews
}
review-player-count = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
review-player = Player
review-players = Players
review-players-games = List this player's games
review-variant = Variant
review-game = Game
review-games = Games
review-positions = Positions
review-results = Won / drawn / lost
review-result = Result
review-moves = Moves
review-accuracy = Accuracy
review-sides-accuracy = { part-mover }’s accuracy
review-errors = Errors
review-errors-opening = Opening errors
review-errors-middlegame = Middle game errors
review-errors-endgame = Endgame errors
review-missed-shots = Missed shots
review-course = Course
review-phase = Phase
review-filter = Filter the games
review-filter-by = Player or event
# These four follow a number.
review-count-inaccuracy = { $count ->
    [one] inaccuracy
   *[other] inaccuracies
}
review-count-mistake = { $count ->
    [one] mistake
   *[other] mistakes
}
review-count-blunder = { $count ->
    [one] blunder
   *[other] blunders
}
review-count-shot = { $count ->
    [one] missed shot
   *[other] missed shots
}
review-move-number = move { $number }
review-the-players = The players
review-turning-points = Turning points
review-legend = Each diagram is the position before the error. The hollow arrow is the move played, and the solid one the better move. The text speaks of the framed squares.
review-no-errors = The engine found no error in this game.
review-position-before = The position before { $move }
review-show-on-board = Show on the board
review-graph = The expected result after each move
review-allows = It allows
review-better = Better
review-labelled = { $label }:
review-or = Or
review-best-from-here = Best from here
review-book = book
review-forced = forced
review-no-moves = No moves were recorded
review-score = In men, for White
review-first-position = First position
review-previous-move = Previous move
review-next-move = Next move
review-last-position = Last position
review-error = Error
review-next-error = Next error
review-turn-board = Turn the board
review-back-to-game = Back to the game
review-try-as = Try it yourself as
review-played-here = { $player } played { $move } here.
review-find-better = Find a better move
review-better-is = The better move is { $move }
review-yes = Yes, { $move }
review-not = Not { $move }
review-same-move = That is the move of the game. Try again.
review-not-best = The engine has a better move. Try again.
review-also-good = Also good: { $moves }.
review-finish = Finish
review-last-one = That was the last one
review-found = You found { $found } of { $total } at the first try.
review-back = Back to the review

## A board on a page

page-board = The board
page-position = The position
page-needs-scripts = This page draws its boards with JavaScript. If you see it in a preview, open it in a web browser.
page-how-to-move = Tap a piece, then the square where it ends.
page-which-capture = Which capture?
page-show-answer = Show the answer

## Puzzles. $game names its players, event and date.

task-material = { part-mover } to move and win material
task-win = { part-mover } to move and win
task-breakthrough = { part-mover } to move and break through to a king
task-draw = { part-mover } to move and save the game
task-avoid = { part-mover } to move and avoid a mistake
task-hold = { part-mover } to move and hold the draw for { part-moves }

origin-played = Played in { $game }
origin-missed = Missed in { $game }
origin-arose = From { $game }
origin-possible = Could have arisen in { $game }

# $reason is one of the `reason-` messages, and $replies may be `none`.
game-error = In the game, { $move } was played. It { $reason }{ $replies ->
    [none] {""}
   *[other] : { $replies }
}.
also-right = Also right: { $moves }
as-good = { $move } is good too, and costs you nothing. Now find the puzzle's own move.
wastes-time = { $move } spoils nothing, but the same position comes back. Find the move that makes progress.
wrong-loses-pieces = { $move } loses { $count ->
    [one] a piece
   *[other] { $count } pieces
} to { $replies }.
wrong-loses-game = { $move } loses the game{ part-after }.
wrong-does-not-hold = { $move } does not hold:{ part-after } { part-standing }.
wrong-is-an-error = { $move } is a mistake:{ part-after } { part-standing }.
wrong-lets-go = { $move } lets the chance go:{ part-after } { part-standing }.
part-after = { $replies ->
    [none] {""}
   *[other] {" "}after { $replies }
}
part-standing = { $standing ->
    [losing] you are losing
    [worse] you stand worse
    [level] the game is only level
   *[better] you stand better, but there was more
}

## The worksheet

sheet-title = Draughts puzzles
sheet-name = Name
sheet-page = Page { $number } of { $total }
sheet-answers = Answers
sheet-answers-page = Answers, page { $number } of { $total }

## The page to solve on

solve-puzzles = Puzzles
solve-puzzle = Puzzle { $number }
solve-your-move = Your move
solve-type = Or type a move, such as { $example }
solve-no-such-move = “{ $text }” is not a legal move here.
solve-hint = Hint
solve-hint-piece = Move the piece on { $square }.
solve-hint-move = Play { $move }.
solve-cannot-move = That piece cannot move
solve-try-another = It has no free square to go to.
solve-own-pieces = You have { part-mover }. Tap one of your pieces.
solve-right = { $move } is right
solve-carry-on = { part-opponent } plays { $reply }. Carry on.
solve-wrong = { $move } is not it
solve-good-too = { $move } is no mistake
solve-try-again = Try again
solve-look-again = Look for something better.
solve-finished-solved = Solved!
solve-finished-helped = Solved, with a little help
solve-finished-shown = The answer
solve-outcome-solved = solved first time
solve-outcome-helped = solved with help
solve-outcome-shown = given up
solve-once-more = Once more
solve-next = Next puzzle
solve-start-again = Start again
solve-forget = Forget how these puzzles went?
solve-all-done = All done
solve-score = { $solved } of { $count ->
    [one] { $count } puzzle
   *[other] { $count } puzzles
} solved at the first try.
solve-play-again = Tap a number to play that puzzle again.
solve-your-name = Your name
solve-result = Your result
solve-need-name = Type your name, so that your coach knows whose result it is.
solve-send = Send the file to your coach, or paste the code into a message.
solve-download = Save the file
solve-copy = Copy the code
solve-copied = Copied
solve-code = The code

## The trainer

train-puzzle = Puzzle { $number }{ $occasion ->
    [review] : review
    [practice] : practice
   *[new] {""}
}
train-ending = Ending { $number }
train-rating = { $variant }, rating { $rating }
train-endings = { $variant }, endings
train-progress = { $solved } of { $total } solved
train-right = Right. Go on.
train-right-forced = Right. Now play the only move; Enter does it.
train-solved = Solved.
train-solved-hinted = Solved, with a hint.
train-solved-failed = That is the solution. It counts as missed this time.
train-hint = Hint: { $advice }.
train-hint-piece = Hint: move the piece on { $square }.
train-hint-more = Another hint shows the move.
train-hint-move = Play { $move }.
train-solution = The solution: { $moves }.
train-rated = Rating { $rating } ({ $change }).
train-comes-back = It comes back { $when }.
train-next-review = The next review is due { $when }.
train-difficulty = Difficulty { $description }.
train-ran-out = No puzzle here is new or due. --again repeats them; `damier puzzles generate` makes more.
train-rules-set-aside = The quickest win outlasts the draw rules, so they are set aside.
train-quickest-win = The quickest win takes { part-moves }.
train-best-move = The best move. { part-moves } to go.
train-slower-win = Still winning, but there was a quicker way. { part-moves } to go.
train-still-drawn = Still a draw. { part-moves } to go.
train-won = Won.
train-held = You held the draw.
train-slipped = { $move } lets the { $goal ->
    [win] win
   *[draw] draw
} slip:{ part-after } it is { $left ->
    [draw] a draw
   *[loss] lost
}.
train-too-slow = The win has slipped. The game is drawn: { $rule }.
train-press-enter = Press Enter for "{ $action }".
train-type-one-of = Type a move: { $moves }.
train-not-played = Not played: { $rule }. Try again.
train-may-not-move = That piece may not move: { $rule }.
train-cannot-move = That piece cannot move.
train-click-end = Click the square where the capture ends.
train-click-victim = There are several ways. Click a marked piece that you want to take.

when-now = now
when-minutes = in { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
when-hours = in { $count ->
    [one] { $count } hour
   *[other] { $count } hours
}
when-days = in { $count ->
    [one] { $count } day
   *[other] { $count } days
}

advice-sacrifice = make your opponent take
advice-two-for-one = give one piece and take two
advice-three-for-two = give two pieces and take three
advice-majority-rule = your opponent must take the most pieces
advice-free-tempo = while your opponent has to take, you have a move for free
advice-breakthrough = a sacrifice opens the way to the far row
advice-king-shot = a sacrifice lets you capture through to the far row
advice-king-trap = a king can be caught
advice-quiet-move = one of your moves neither takes nor gives
advice-blockade = leave your opponent without a move
advice-zugzwang = leave your opponent only bad moves
advice-save = there is a way to hold
advice-endgame = count the moves to the far row
advice-coup-turc = a captured piece stays on the board, and can stop a king
advice-coup-de-la-bombe = your capturer can halt, and go on a move later
advice-coup-royal = this is the coup royal
advice-in-and-out = let your opponent crown, then make the new king jump out
advice-breeches = step between two pieces

## The terminal. Buttons must be short.

screen-move = Click or type your move:
screen-too-small = This window is too small. Enlarge it, or press Ctrl-C and use --plain.
screen-plays = { part-mover } plays { $move }.
screen-keys = Type a move, or: { $keys }.
screen-your-move = Your move as { part-mover }?
screen-enter = Enter

button-hint = hint
button-solution = solution
button-retry = try again
button-next = next
button-quit = quit
button-back = back
button-forward = forward
button-edit = set up
button-save = save
button-help = help
button-take-back = take back
button-resign = resign
button-review = review
button-turn = turn
button-clear = clear
button-done = done
button-cancel = cancel

## `study` and `play`. The words to type are the same in every language.

study-title = Analysis board
study-in-variation = In a variation
study-continues = Next: { $moves }
study-depth = Engine, depth { $depth }
study-tables = Tables
study-wins-in = { part-mover } wins in { part-moves }
study-archive = Archive: games, White wins / draws / Black wins
study-not-in-archive = No game of the archive went on from here.
study-at-start = This is the first position.
study-at-end = The line ends here. Play a move to go on.
study-no-more-errors = No later move is marked as an error.
study-deleted = The line is deleted.
study-nothing-to-delete = Only moves in a variation, or new ones, can be deleted.
study-bad-position = That is no position: { $cause }.
study-help =
    < > step; << >> to either end; g 12 goes to move 12
    b plays the best move; t thinks longer
    main leaves the variation; delete removes it
    c TEXT adds a comment; f turns the board
    e sets up a position; fen FEN takes one
    s FILE saves as PDN; n goes to the next error
setup-title = Set up a position
setup-help =
    Click a square again and again to change its piece.
    Or type w, b, W or B (kings) or x (empty), and then squares.
setup-not-a-square = “{ $text }” is not a square of this board.

play-title = You have { part-mover }, against level { $level }
play-hint-piece = Hint: move the piece on { $square }. Another hint shows the move.
play-hint-move = Hint: { $move }.
play-taken-back = { $move } is taken back.
play-nothing-to-take-back = There is no move of yours to take back.
play-won = You have won.
play-lost = You have lost.
play-resigned = You have resigned.
play-drawn = The game is drawn: { $rule }.
play-is-over = The game is over. You can take a move back, save it or review it.
play-reviewing = Reviewing the game…
play-first-error = This is your first error. Type n for the next marked move.
play-accuracy = Your accuracy: { $accuracy }%.
play-no-errors = The engine found no error in your moves.

board-saved = Saved to { $file }.
board-not-saved = Not saved: { $cause }.
board-file-exists = { $file } exists already. Type s and another name.
board-unsaved = Your moves are not saved. Type s to save them, or q again to quit.

## A player's report

report-title = { $player }: strengths, errors and what to practise
report-results = { games }: { $wins } won, { $draws } drawn, { $losses } lost.
report-left-out = Left out: { games } in other variants.
report-too-few = { games } { $count ->
    [one] is
   *[other] are
} too few to tell a habit from an accident. Take what follows as examples; { $enough } games are a start.
report-accuracy-over-time = Accuracy over time
report-accuracy = Accuracy is { $accuracy }% over all games. 100% is a game in which nothing is given away.
report-trend = { $trend ->
    [rising] It has risen, from { $earlier }% in the first half of the games to { $later }% in the second.
    [falling] It has fallen, from { $earlier }% in the first half of the games to { $later }% in the second.
    [level] It was { $earlier }% in the first half of the games and { $later }% in the second, which may be chance.
   *[unknown] There are too few games to tell whether it is changing.
}
report-by-phase = By phase
report-too-few-moves = too few moves
report-openings = Openings
report-colour = Colour
report-score = Score
report-few-openings = No opening was played often enough for its score to mean much.
report-no-openings = No game starts from the usual position.
report-causes = Errors that recur
report-cause = { $reason }: { $count ->
    [one] { $count } time
   *[other] { $count } times
}
report-causes-legend = Each diagram is the position before the costliest such error, with the move marked.
report-no-causes = No cause of an error comes up more than once.
report-endings = Endings thrown away
report-ending = { $standing ->
    [won] A won ending
   *[drawn] A drawn ending
} { $result ->
    [draw] was drawn
   *[loss] was lost
} after { $move }
report-more = And { $count } more.
report-no-endings = No won or drawn ending was thrown away.
report-next = What to practise next
report-practise-defence = Before each move, look for the captures that your opponent can force. Solve shots from your opponent’s side too.
report-practise-shots = Solve shots: the chance was there in your games, and you passed it by.
report-practise-captures = When you have a choice of captures, play each one out to the last recapture before you take.
report-practise-breakthroughs = Practise breakthroughs, and count the moves to the far row on both wings.
report-practise-mobility = Count the safe moves that each side has left, before the position closes.
report-practise-endings = Play endings out against the tables.
report-practise-opening = Go over the opening { $opening }, in which you score { $score }%.
report-practise-phase = Give more time to your weakest phase: { $phase }.
report-practise-mistakes = Play the positions of your own errors again.
report-practise-nothing = The engine found no error to work on. Play stronger opponents.

## The games that a search found

found-title = Games found
found-place = { $file }, game { $number }
found-first = First position
found-back = Previous move
found-match = The match
found-forward = Next move
found-last = Last position
found-more = Show more
