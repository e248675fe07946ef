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
        [you] Your throws
       *[other] { $name }’s throws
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
        [you] How your chance of winning went up and down, out of 100
       *[other] How { $name }’s chance of winning went up and down, out of 100
    }
ledger-decisions = Moves with a choice
ledger-lost-each = Points lost on each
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


review-earlier = Earlier moves
review-later = Later moves
grade-with-loss = { $grade } −{ $points }
story-throw =
    { $person ->
        [you] You throw { $throw } (luck { $luck }).
       *[other] { $name } throws { $throw } (luck { $luck }).
    }
story-move = { $played }.

review-lesson = The turn on show
review-mistake-number =
    { $number ->
        [1]
            { $count ->
                [one] The one mistake
               *[other] The worst of { $count } mistakes
            }
       *[other] Mistake { $number } of { $count }
    }
review-better = “{ $best }” was better.
review-try-again = Try again
review-next-mistake = Next mistake
review-show-answer = Show the answer
review-find-better = The throw is { $throw }. Find a better move.
moments-note =
    { $person ->
        [you] Each figure is the change in your chance of winning, out of 100.
       *[other] Each figure is the change in { $name }’s chance of winning, out of 100.
    }
