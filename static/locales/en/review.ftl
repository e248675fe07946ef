review-replay = Replay
review-first-pass = Reviewing…
review-second-pass = Looking deeper…
review-failed = The review stopped.
review-previous = Previous turn
review-next = Next turn

graph-chance = { $player } { $chance }
graph-place = { $turn } of { $length }.
graph-turn = Turn

ledger-title = Luck and skill
ledger-luck =
    { $person ->
        [you] Your luck
       *[other] { $name }’s luck
    }
ledger-mistakes =
    { $person ->
        [you] Your mistakes
       *[other] { $name }’s mistakes
    }
ledger-start = At the start
ledger-resigned = Given up by resigning
ledger-now = Now
ledger-caption =
    { $person ->
        [you] Your chance of winning, in percentage points
       *[other] { $name }’s chance of winning, in percentage points
    }
ledger-decisions = Decisions
ledger-lost-each = Points lost in each
ledger-played-like = Played like
moments-title = Deciding moments
moment-mistake =
    { $person ->
        [you] You make a mistake: { $played }
       *[other] { $name } makes a mistake: { $played }
    }
moment-luck =
    { $person ->
        [you]
            { $lucky ->
                [yes] You throw a lucky { $throw }
               *[no] You throw an unlucky { $throw }
            }
       *[other]
            { $lucky ->
                [yes] { $name } throws a lucky { $throw }
               *[no] { $name } throws an unlucky { $throw }
            }
    }
moment-turn = turn { $number }

review-game-number = Game { $number }
review-which-game = Game of the match
review-not-saved = The game could not be saved.
review-save = Save to my games

trend-summary =
    { $games ->
        [one] In { $games } game you lost { $points } points a decision, like { $level }.
       *[other] Over { $games } games you lost { $points } points a decision, like { $level }.
    }
trend-title = Your recent games
trend-caption = Points lost a decision in each game, oldest first. Lower is better.

review-earlier = Earlier moves
review-later = Later moves
grade-with-loss = { $grade } −{ $points }
story-throw =
    { $person ->
        [you] You throw { $throw } (luck { $luck }).
       *[other] { $name } throws { $throw } (luck { $luck }).
    }
story-move = { $played }.
