coach-not-working = The coach is not working.
hint-spoken = Hint: { $best }.
hint-waiting = Hints come after your throw.
hint-all-moves = More of the moves, ranked
analysis-failed = The analysis failed.
thinking = Thinking…
chance-after-throw =
    { $person ->
        [you] Your chance of winning, with the best move for a { $throw }.
       *[other] { $name }’s chance of winning, with the best move for a { $throw }.
    }
chance-before-throw =
    { $person ->
        [you] Your chance of winning, before throwing.
       *[other] { $name }’s chance of winning, before throwing.
    }
solve-this-game = Solve this game

resign-title = Resign this game?
chances = Chances of winning
dice-title = The dice
share = Share
coach-one-hint = One hint now
rules-diagram = 
    { $light ->
        [yes] This is Light’s path. Dark’s is its mirror image.
       *[no] This is Dark’s path. Light’s is its mirror image.
    }
resign-outcome = { $name } will win it.
resign-who = Who resigns? The other player will win.
resign = Resign
resign-named = { $name } resigns
resign-cancel = Play on

decline-entry-short = No thanks
take-back = Take back
call-marked =
    { $coins ->
        [yes] Heads
       *[no] Marked
    }
call-plain =
    { $coins ->
        [yes] Tails
       *[no] Plain
    }
warning-take-back = Think again
warning-play-anyway = Play it
skip-wait = Continue
steps-left = left

menu-game = Game
menu-study = Look closer
menu-go-to = Go to

dice-fingerprint = Dice fingerprint { $start }…
moves = Moves
bot-stopped = The computer player stopped working.
bot-replaced = A simpler one is playing instead.
bot-retry = Retry
bot-weaker = A weaker bot is playing for { $player }.
bot-solve = Solve it
log = What has happened

no-moves = No moves yet.
moves-so-far = Moves so far
note-capture = capture
note-fine = fine
note-again = again
note-wins = wins

purse = Purse
role-computer = Computer
role-player = Player { $number }
score =
    { $wins ->
        [one] { $wins } win of { $needed }
       *[other] { $wins } wins of { $needed }
    }
pool = Pool

result = Result
review-game = Review the game
check-dice = Check the dice
result-margin =
    { $pieces ->
        [one]
            { $throws ->
                [one] By { $pieces } piece, after { $throws } throw.
               *[other] By { $pieces } piece, after { $throws } throws.
            }
       *[other]
            { $throws ->
                [one] By { $pieces } pieces, after { $throws } throw.
               *[other] By { $pieces } pieces, after { $throws } throws.
            }
    }
result-assisted = Assisted.
result-games-won = Games won
result-tokens = Tokens
result-captures = Captures
result-average-throw = Average throw
no-figure = –
result-play-level = Play { $opponent }
result-next-level = Ready for a stronger opponent?
result-next-game = Next game
result-rematch = Rematch

mute = Mute
unmute = Unmute
menu = Menu
rules-button = Rules: { $rules }
resume = Resume
pause = Pause

tip = Tip
tip-dismiss = No more tips
tip-goal =
    { $pieces ->
        [one] Race your piece along the gold path and off the board to win.
       *[other] Race all { $pieces } of your pieces along the gold path and off the board to win.
    }
tip-dice =
    { $coins ->
        [yes] Each head is one step. Pick a piece with a gold ring to move it.
       *[no] Each white tip on the dice is one step. Pick a piece with a gold ring.
    }
tip-rosette = The flowers are rosettes. Landing on one earns another throw.
tip-capture = Landing on the other side’s piece captures it, and sends it back to the start.
tip-safe-square = The middle rosette is safe: a piece on it cannot be captured.
tip-exact-finish = A piece leaves the board only on the exact throw.
remark = { $name }: “{ $line }”
