import-file = Open a file
import-paste = Paste a game
import-help = A game file (RGN, JSON or .ur) or a backup can also be dropped or pasted here.
import-review = Review it
import-which-rules = The file names no rules, and several fit. Which were played?
import-text = The game’s text
import-open = Open it
import-reading = The file is being read.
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
import-dated-today = The game is listed under today.
# The rest are for a file of several games, so $total is 2 or more.
import-added-games =
    { $count ->
        [one] { $count } of the file’s { $total } games is added.
       *[other] { $count } of the file’s { $total } games are added.
    }
import-games-guessed =
    { $count ->
        [one] The rules of { $count } game were worked out from its moves.
       *[other] The rules of { $count } games were worked out from their moves.
    }
import-which-rules-game =
    { $others ->
        [0] Game { $number } names no rules, and several fit. Which were played?
        [one] Game { $number } names no rules, and several fit. Which were played? Your answer is also tried on { $others } other game.
       *[other] Game { $number } names no rules, and several fit. Which were played? Your answer is also tried on { $others } other games.
    }
import-game-refused = Game { $number } could not be opened.
import-game-dated-today = Game { $number } is listed under today.
import-more-problems =
    { $count ->
        [one] The file has { $count } more problem.
       *[other] The file has { $count } more problems.
    }

games-unavailable = No games can be saved.
games-can-still-play = You can still play.
backup-save = Save a backup
games-title = My games
backup-failed = No backup could be made.
games-none = Every game that you play is kept here, to resume or review.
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

games-files = Files and backups
accuracy = accuracy
filter-search = Search my games
filter-search-hint = Search by name, rules or date
filter-show = Show
filter-all = All
filter-clear = Show all games
