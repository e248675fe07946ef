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
backup-reminder = This browser may clear your games one day. A backup keeps them safe, and so does installing the game.
