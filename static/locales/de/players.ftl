player-you = Du
player-friend = Freund
player-with-side = { $name } ({ $side })
player-pairing = { $light } vs. { $dark }
side-light = Weiß
side-dark = Schwarz
bot-novice = Enkidu
bot-casual = Ninkasi
bot-strong = Puabi
bot-expert = Gudea
bot-master = Schulgi
bot-perfect = Nisaba
bot-random = Zufall
bot-leader = Sprinter
bot-greedy = Gierig
bot-cautious = Vorsichtig
bot-search = Suche { $depth }
bot-custom = Eigene Strategie
seat-person = Mensch
level-novice = Neuling
level-casual = Locker
level-strong = Stark
level-expert = Experte
level-master = Meister
level-perfect = Perfekt
about-person = Jemand an diesem Gerät.
about-novice = Der wilde Mann, neu in der Stadt. Er stürmt voran und schaut nie zurück.
strength-novice = Gegen perfektes Spiel gewinnt er etwa 1 von 10 Partien.
about-casual = Die Göttin des Biers. Sie schlägt, wo sie kann, koste es, was es wolle.
strength-casual = Gegen perfektes Spiel gewinnt sie etwa 1 von 4 Partien.
about-strong = Eine Königin von Ur. Sie urteilt gut, ist aber etwas gierig und wagt viel.
strength-strong = Gegen perfektes Spiel gewinnt sie etwa 1 von 3 Partien.
about-expert = Ein Fürst, der Tempel nach Plan baute. Er urteilt sehr gut, ist aber zu vorsichtig.
strength-expert = Gegen perfektes Spiel gewinnt er etwa 3 von 7 Partien.
about-master = Der König von Ur, der mit seiner Rechenkunst prahlte. Er denkt mehrere Würfe voraus.
strength-master = Gegen perfektes Spiel gewinnt er fast genau die Hälfte der Partien.
about-perfect = Die Göttin der Schrift und der Buchführung. Sie hat jede Stellung notiert.
strength-perfect = Sie macht keine Fehler, sobald das Spiel auf diesem Gerät gelöst ist.
about-random = Spielt irgendeinen erlaubten Zug.
about-leader = Zieht immer den vordersten Stein.
about-greedy = Schlägt, wenn es geht, sucht sonst eine Rosette und zieht andernfalls den vordersten Stein.
about-cautious = Geht das kleinste Risiko ein, geschlagen zu werden, und lauert zwei Felder hinter dem Gegner.
about-search =
    { $depth ->
        [one] Zählt die restlichen Schritte und denkt { $depth } Wurf voraus.
       *[other] Zählt die restlichen Schritte und denkt { $depth } Würfe voraus.
    }
about-custom = Eine Strategie aus dem Labor: { $recipe }
