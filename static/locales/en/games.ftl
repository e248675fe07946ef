import-file = Open a file
import-paste = Paste a game
import-help = A game file or a backup can also be dropped or pasted here.
import-review = Review it
import-which-rules = The file names no rules, and several fit. Which were played?
import-text = The game's text
import-open = Open it
import-too-large = It is larger than { $limit }.
import-refused = That could not be opened.
backup-restored =
    { $count ->
        [one] The backup added { $count } game.
       *[other] The backup added { $count } games.
    }
backup-stopped =
    { $count ->
        [one] Restoring the backup stopped after { $count } game.
       *[other] Restoring the backup stopped after { $count } games.
    }
import-rules-guessed = It names no rules; its moves fit { $rules }.
import-added = The game is added.

games-unavailable = No games can be saved.
games-can-still-play = You can still play.
backup-save = Save a backup
games-title = My games
backup-failed = No backup could be made.
games-none = No games yet
games-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
games-show-more = Show more
games-unreadable =
    { $count ->
        [one] { $count } game could not be read.
       *[other] { $count } games could not be read.
    }
games-backup-includes-all = A backup includes every game as it is.

results-against = Against
results-won = Won
results-lost = Lost
assisted = Assisted

game-review = Review
game-rename = Rename
game-title = Title
save = Save
game-deleted = Game deleted.
game-not-changed = That could not be done.
game-won =
    { $person ->
        [you] You won
       *[other] { $name } won
    }
game-unfinished = Unfinished
game-score = { $light }–{ $dark }, best of { $games }
