analysis-try-moves = Try moves
analysis-set-up = Set up
analysis-mode = Mode
analysis-link = Link to this analysis
analysis-place = { $at } of { $length }: { $side } threw { $throw }. { $played }.
analysis-start = No moves have been played yet.
analysis-previous = Previous move
analysis-next = Next move
analysis-throw = If { $side } throws
analysis-left-out =
    { $count ->
        [one] { $count } worse move is left out.
       *[other] { $count } worse moves are left out.
    }
play-on = Play on from here

editor-refused = The piece cannot go there.
editor-lift = { $side }: pick up from { $place }
editor-put = { $side }: put it on { $place }
place-waiting = the waiting row
place-finished = the finished row

analysis-set-up-help = Drag any piece anywhere, or pick it and then its place.
analysis-turn = Whose turn
analysis-position = Position
rules-string = Rules string
analysis-clear = Clear the board
analysis-replaced = Some pieces or moves were taken off the board.
