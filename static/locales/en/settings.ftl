settings-playing = Playing
coach = Coach
keyboard = Keyboard
