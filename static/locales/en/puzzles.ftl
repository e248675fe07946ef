puzzle-show = Show me
puzzle-answer-label = The answer
analyse = Analyse
puzzle-question = { $side } has thrown { $throw }. Find the best move.
rules-are = The rules are { $rules }.
puzzle-right = Right.
puzzle-answer = The arrow shows the best move.
puzzle-wrong = “{ $tried }” is { $points } points worse than the best move.
puzzle-try-again = Try again.

puzzle-corrected = { $count } solved
puzzle-mistakes-title = Retry my mistakes
puzzle-no-mistakes = No mistakes to retry. Serious mistakes from your latest finished games turn up here.
puzzle-all-corrected = You have solved every serious mistake from your latest games.

puzzle-streak =
    { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
puzzle-daily-title = Today’s puzzle
puzzle-more = More puzzles
puzzle-easy-title = Easy puzzles
puzzle-medium-title = Medium puzzles
puzzle-hard-title = Hard puzzles
puzzle-score = { $solved } of { $tried } solved
puzzle-next = Next puzzle
puzzle-searching = Looking for a puzzle…
puzzle-failed = No puzzle could be set.
