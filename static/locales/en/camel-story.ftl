camel-player = Player { $number }
camel-bot-1 = Adad
camel-bot-2 = Bau
camel-bot-3 = Dumuzi
camel-bot-4 = Ea
camel-bot-5 = Gula
camel-bot-6 = Inanna
camel-bot-7 = Kubaba
camel-bot-8 = Lugal
camel-rolled-over-line =
    { $person ->
        [you] You rolled { $pips } for { $camel }, who crosses the line.
       *[other] { $name } rolled { $pips } for { $camel }, who crosses the line.
    }
camel-rolled =
    { $person ->
        [you] You rolled { $pips } for { $camel }, to space { $space }.
       *[other] { $name } rolled { $pips } for { $camel }, to space { $space }.
    }
camel-took-slip =
    { $person ->
        [you] You took the { $camel } { $value } slip.
       *[other] { $name } took the { $camel } { $value } slip.
    }
camel-placed-tile =
    { $person ->
        [you]
            { $forward ->
                [yes] You put a forward tile on space { $space }.
               *[no] You put a back tile on space { $space }.
            }
       *[other]
            { $forward ->
                [yes] { $name } put a forward tile on space { $space }.
               *[no] { $name } put a back tile on space { $space }.
            }
    }
camel-tile-paid =
    { $person ->
        [you] You earned a coin from the tile.
       *[other] { $name } earned a coin from the tile.
    }
camel-bet =
    { $person ->
        [you]
            { $winner ->
                [yes] You bet on the race’s winner.
               *[no] You bet on the race’s loser.
            }
       *[other]
            { $winner ->
                [yes] { $name } bet on the race’s winner.
               *[no] { $name } bet on the race’s loser.
            }
    }
camel-leg-ended = { $first } leads the leg, and { $second } is second.
camel-race-ended = { $first } wins the race, and { $last } is last.
camel-gained =
    { $person ->
        [you] You won { $coins }.
       *[other] { $name } won { $coins }.
    }
camel-lost =
    { $person ->
        [you] You lost { $coins }.
       *[other] { $name } lost { $coins }.
    }
camel-winner =
    { $person ->
        [you]
            { $coins ->
                [one] You win, with { $coins } coin.
               *[other] You win, with { $coins } coins.
            }
       *[other]
            { $coins ->
                [one] { $name } wins, with { $coins } coin.
               *[other] { $name } wins, with { $coins } coins.
            }
    }
camel-winners =
    { $coins ->
        [one] { $names } share the win, with { $coins } coin.
       *[other] { $names } share the win, with { $coins } coins.
    }
camel-track-order = These are the camels, from the leader back.
camel-track-place = { $camel } is on { $space }.
camel-track-tile =
    { $forward ->
        [yes] A forward tile is on { $space }.
       *[no] A back tile is on { $space }.
    }
camel-track-dice = Dice still to roll: { $camels }.
