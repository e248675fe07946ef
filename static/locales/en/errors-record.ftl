### Why something saved, or a game in a link, is refused. These follow a sentence that says what failed.

error-play-not-thrown = The dice have not been thrown yet.
error-seed = A dice seed must be 64 characters long, using only 0 to 9 and a to f.
# $choices is a list of numbers.
error-best-of = A match must be the best of { $choices } games.
error-format-newer =
    The data is from a newer version of the game (format { $found }), and is left as it is. Reload to get that version.
error-format-version = The data is in format { $found }, but this version of the game reads format { $known }.

## JSON. $key is a name in the data, and is not translated.

error-json-cut-off = The data is cut off at line { $line }, column { $column }.
error-json-syntax = The data is not valid JSON at line { $line }, column { $column }.
error-json-missing-key = The data is missing “{ $key }” at line { $line }, column { $column }.
error-json-repeated-key = The data repeats “{ $key }” at line { $line }, column { $column }.
error-json-bad-value = The data has an unexpected value at line { $line }, column { $column }.
error-json-other = The data is damaged at line { $line }, column { $column }.

## Saved matches and links

# A sentence that names the broken rule follows.
error-saved-turn = Turn { $turn } breaks the rules.
error-saved-throw = The throw at turn { $turn } is not the one that the dice gave.
error-saved-garbled-turns = The moves are cut off or damaged.
error-saved-no-game = The match has no games.
error-saved-extra-game = The match has a game that should not have been started.
error-saved-play-before-call = The game has moves from before it was decided who starts.
error-saved-wrong-winner = The recorded winner does not match the moves.
error-saved-other = The game’s record is damaged.
