player-you = You
player-friend = Friend
player-with-side = { $name } ({ $side })
player-pairing = { $light } vs { $dark }
side-light = Light
side-dark = Dark
bot-novice = Enkidu
bot-casual = Ninkasi
bot-strong = Puabi
bot-expert = Gudea
bot-master = Shulgi
bot-perfect = Nisaba
bot-random = Random
bot-leader = Leader
bot-greedy = Greedy
bot-cautious = Cautious
bot-search = Search { $depth }
bot-custom = Custom strategy
seat-person = Person
level-novice = Novice
level-casual = Casual
level-strong = Strong
level-expert = Expert
level-master = Master
level-perfect = Perfect
about-person = Someone at this device.
about-novice = The wild man, new to town. He races ahead and never looks behind him.
strength-novice = He wins about 1 game in 10 against perfect play.
about-casual = The goddess of beer. She cannot resist a capture, whatever it costs.
strength-casual = She wins about 1 game in 4 against perfect play.
about-strong = A queen of Ur. She judges well, but is a little greedy and takes risks.
strength-strong = She wins about 1 game in 3 against perfect play.
about-expert = A prince who built temples to a plan. He judges very well, but is too careful.
strength-expert = He wins about 3 games in 7 against perfect play.
about-master = The king of Ur who boasted of his arithmetic. He looks several throws ahead.
strength-master = He wins almost exactly half his games against perfect play.
about-perfect = The goddess of writing and accounts. She has every position written down.
strength-perfect = She makes no mistakes, once the game is solved on this device.
about-random = Plays any legal move.
about-leader = Always moves its furthest piece.
about-greedy = Captures if it can, then tries for a rosette, and otherwise moves its furthest piece.
about-cautious = Takes the least risk of capture, and sits two squares behind the opponent.
about-search =
    { $depth ->
        [one] Counts the steps left, looking { $depth } throw ahead.
       *[other] Counts the steps left, looking { $depth } throws ahead.
    }
about-custom = A strategy from the Lab: { $recipe }
