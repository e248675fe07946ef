## What a move does worse than the best one. "This" is the move, and $risk is a chance such as "66%".

fault-misses-win = This misses a move that wins the game.
fault-exposes = This leaves { $square } a { $risk } chance of capture.
fault-leaves-safe-rosette = This gives up the safe rosette.
fault-misses-capture = This misses the best capture.
fault-misses-safe-rosette = This misses the safe rosette.
fault-misses-throw = This misses an extra throw.
fault-misses-threat = This misses the best threat.
fault-needless-capture = This capture gains less than another move does.
fault-placing = This leaves the pieces worse placed for the throws to come.

## The themes of puzzles

theme-safety = Safety
theme-holding = The middle rosette
theme-capture = Captures
theme-rosette = Rosettes
theme-threat = Threats
theme-restraint = Holding back
theme-placing = Placing

## The same, as kinds of error

error-kind-safety = Left a piece exposed
error-kind-holding = Left the middle rosette
error-kind-capture = Missed a capture
error-kind-rosette = Missed a rosette
error-kind-threat = Missed a threat
error-kind-restraint = Made a poor capture
error-kind-placing = Moved the wrong piece
