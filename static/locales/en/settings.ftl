settings-playing = Playing
coach = Coach
keyboard = Keyboard
settings-data = Your data
data-kept = This browser has agreed to keep your games until you clear them yourself.
data-not-kept =
    This browser has not promised to keep your games, and Safari clears them after a week away. Save a backup now and
    then, or install the game from the browser’s menu and open a backup in it.
data-ask = Ask the browser to keep them
data-refused = You have asked, and it has not agreed so far.
backup-reminder = This browser may clear your games one day. Save a backup, or install the game.

setting-volume = Volume
setting-guides = Move guides
guides-full = All
guides-pieces = Pieces only
guides-off = None
setting-direction = Board direction
direction-automatic = Automatic
direction-flat = Across
direction-upright = Upright
setting-flipped = Put Dark’s side nearest
setting-face-to-face = Face to face
setting-face-to-face-note = For a tablet lying between two people: each gets the dice and the words on their own side.
