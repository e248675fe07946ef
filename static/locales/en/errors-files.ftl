### Why a game’s file is refused, and what the dice check finds. A refusal follows a sentence that says what failed.
### Tags, keys, rules strings and the examples are as a file has them, so they are not translated.

error-file-too-large = The file is larger than { $size }, which is too large to be a game.
error-file-too-many-games = The file holds more than { $most } games, which is too many to open at once.
error-file-several-games =
    { $count ->
        [one] The file holds { $count } game.
       *[other] The file holds { $count } games, not one.
    }
error-file-no-game = There is no game in it.
error-file-several-fit = The file does not name its rules, and its moves could be played under { $choices }.
# Sentences that say where and why those rules fail follow.
error-file-none-fit = The file does not name its rules, and no rule set fits its moves. The closest is “{ $rules }”.
error-file-other-rules = The game was played under the rules “{ $named }”, not “{ $given }”.
error-file-inexpressible = The JSON format cannot hold the rule “{ $option }={ $value }”. Save the game as RGN instead.
error-file-other = The game in the file cannot be read.
# The game is still added.
error-file-unclear-date = The date “{ $text }” is not clear. A date should be written like 2021-03-24.

## Where the problem is. A sentence that says what it is follows.

error-at-line = There is a problem on line { $line }.
error-at-line-and-move = There is a problem on line { $line }, at move { $number }.
error-at-key = There is a problem in the file’s “{ $key }”.
error-at-move = There is a problem at move { $number }.
error-at-other = There is a problem in the file.

## What the problem is

error-file-out-of-turn =
    { $side ->
        [light] It is Light’s turn, not Dark’s.
       *[dark] It is Dark’s turn, not Light’s.
    }
error-file-wrong-winner =
    { $side ->
        [light] Light has won, not Dark.
       *[dark] Dark has won, not Light.
    }
error-file-repeated-tag = The tag “{ $text }” is given twice, with different values.
error-file-bad-board-code = The text “{ $text }” is not the code of a board.
error-file-malformed-tag = A tag must be written like [Event "Club final"].
error-file-unclosed-comment = A comment is never closed.
error-file-not-a-move = The text “{ $text }” is not a move.
error-file-stray-number = The number “{ $text }” is neither a move number, like “3.”, nor a pass, like “0 --”.
error-file-no-throw-allows =
    { $side ->
        [light] No throw lets Light play “{ $text }” in the position { $position }.
       *[dark] No throw lets Dark play “{ $text }” in the position { $position }.
    }
error-file-bad-throw-tag = The Throw tag must be a number.
error-file-bad-resigned-tag = The Resigned tag must be “Light” or “Dark”.
error-file-notation-version = The file is in version { $found } of the notation, but only versions 1 to { $known } can be read.
error-file-unknown-dice = There are no dice called “{ $text }”.
error-file-bad-side = A side must be given as L or D.
error-file-missing-player =
    { $side ->
        [light] Light is missing from the players.
       *[dark] Dark is missing from the players.
    }
error-file-piece-off-path =
    { $side ->
        [light] One of Light’s pieces is not on Light’s path.
       *[dark] One of Dark’s pieces is not on Dark’s path.
    }
error-file-missing-throw = The throw is missing.
error-file-missing-move = The move is missing.
error-file-unknown-state = There is no type of game state called “{ $text }”.
error-file-throw-forbids =
    { $side ->
        [light] A throw of { $throw } does not let Light move from step { $from } to step { $to } in the position { $position }.
       *[dark] A throw of { $throw } does not let Dark move from step { $from } to step { $to } in the position { $position }.
    }

## The dice check. The seed fixes every throw, and its fingerprint is shown from the start of the game.

error-audit-given-throws =
    This game has throws from real dice, a file or a link to an unfinished game. Those throws cannot be checked.
error-audit-unfinished =
    Every throw is already fixed by a seed with this fingerprint. The seed is shown when the game ends.
error-audit-passed =
    { $count ->
        [0] The game ended before any throw.
        [one] Checked: { $count } throw was made, and it follows from the seed.
       *[other] Checked: all { $count } throws follow from the seed.
    }
error-audit-meaning =
    If this is the fingerprint that you saw at the start, nothing in the game changed the dice.
    This does not prove how the seed was picked, or that no bot saw it.
error-audit-no-seed = The game has no Seed tag. A game’s seed is shown only when it ends.
error-audit-bad-seed = The Seed tag must be 64 characters long, using only 0 to 9 and a to f.
error-audit-fingerprint = The seed does not match its fingerprint.
error-audit-throw =
    { $side ->
        [light] Light threw { $found } at throw { $number }, but the seed gives { $expected }.
       *[dark] Dark threw { $found } at throw { $number }, but the seed gives { $expected }.
    }
error-audit-other = The throws could not be checked against the seed.
