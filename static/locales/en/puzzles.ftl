puzzle-show = Show me
puzzle-answer-label = The answer
analyse = Analyse
puzzle-question = { $side } has thrown { $throw }. Find the best move.
rules-are = The rules are { $rules }.
puzzle-right = Right.
puzzle-answer = The arrow shows the best move.
puzzle-wrong = “{ $tried }” is { $points } points worse than the best move.
puzzle-try-again = Try again.


puzzle-streak =
    { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
puzzle-daily-title = Today’s puzzle
puzzle-more = More puzzles
puzzle-score = { $solved } of { $tried } solved
puzzle-next = Next puzzle
puzzle-searching = Looking for a puzzle…
puzzle-failed = No puzzle could be set.

puzzle-theme = Theme: { $theme }.
puzzle-rating = Rated { $rating }.
puzzle-your-rating = Your puzzle rating: { $rating }
puzzle-choose = Choose puzzles
puzzle-by-difficulty = By difficulty
puzzle-by-theme = By theme

daily-what-counts = Only the first try counts for your streak.
daily-counts = Solved at the first try, so it counts. A new one comes at midnight.
daily-does-not-count = Only a first try counts for the streak. A new one comes at midnight.
daily-shared =
    { $tries ->
        [one] I solved the Royal Game of Ur’s puzzle for { $date } at the first try.
       *[other] I solved the Royal Game of Ur’s puzzle for { $date } in { $tries } tries.
    }
daily-shared-streak =
    { $days ->
        [one] That makes { $days } day in a row.
       *[other] That makes { $days } days in a row.
    }
daily-copied = Your result is copied, without the answer.
daily-not-shared = This browser would neither share nor copy your result.

puzzle-mistakes-title = My mistakes
puzzle-due = { $count } due
puzzle-no-mistakes = Play a game, and any serious mistakes in it come back here as puzzles, worst first.
puzzle-none-due =
    { $days ->
        [one] No mistakes are due. The next comes back tomorrow.
       *[other] No mistakes are due. The next comes back in { $days } days.
    }
past-games-progress =
    { $count ->
        [0] Looking through your games…
        [one] Looking through your games: { $count } is done.
       *[other] Looking through your games: { $count } are done.
    }

star = Star this position
puzzle-starred-title = Starred
puzzle-starred-count =
    { $count ->
        [one] { $count } position
       *[other] { $count } positions
    }
puzzle-no-starred = Press the star on a puzzle, in a review or in an analysis, and that position is kept here.
