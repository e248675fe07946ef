player-you = Vous
player-friend = Ami
player-with-side = { $name } ({ $side })
player-pairing = { $light } contre { $dark }
side-light = Blanc
side-dark = Noir
bot-novice = Enkidu
bot-casual = Ninkasi
bot-strong = Puabi
bot-expert = Gudea
bot-master = Shulgi
bot-perfect = Nisaba
bot-random = Hasard
bot-leader = Fonceur
bot-greedy = Glouton
bot-cautious = Prudent
bot-search = Recherche { $depth }
bot-custom = Stratégie perso
seat-person = Humain
level-novice = Novice
level-casual = Amateur
level-strong = Fort
level-expert = Expert
level-master = Maître
level-perfect = Parfait
about-person = Quelqu’un sur cet appareil.
about-novice = L’homme sauvage, à peine arrivé en ville. Il fonce sans jamais se retourner.
strength-novice = Il gagne environ 1 partie sur 10 contre un jeu parfait.
about-casual = La déesse de la bière. Elle ne résiste pas à une capture, quel qu’en soit le prix.
strength-casual = Elle gagne environ 1 partie sur 4 contre un jeu parfait.
about-strong = Une reine d’Ur. Elle voit juste, mais elle est un peu gourmande et prend des risques.
strength-strong = Elle gagne environ 1 partie sur 3 contre un jeu parfait.
about-expert = Un prince qui bâtissait ses temples sur plan. Il voit très juste, mais il est trop prudent.
strength-expert = Il gagne environ 3 parties sur 7 contre un jeu parfait.
about-master = Le roi d’Ur qui se vantait d’être fort en calcul. Il voit plusieurs lancers à l’avance.
strength-master = Il gagne presque exactement une partie sur deux contre un jeu parfait.
about-perfect = La déesse de l’écriture et des comptes. Elle a noté toutes les positions.
strength-perfect = Elle ne fait aucune erreur, une fois le jeu résolu sur cet appareil.
about-random = Joue n’importe quel coup permis.
about-leader = Joue toujours son pion le plus avancé.
about-greedy = Capture s’il le peut, sinon vise une rosette, sinon joue son pion le plus avancé.
about-cautious = Risque le moins possible la capture, et se poste deux cases derrière l’adversaire.
about-search =
    { $depth ->
        [one] Compte les cases restantes, en voyant { $depth } lancer à l’avance.
       *[other] Compte les cases restantes, en voyant { $depth } lancers à l’avance.
    }
about-custom = Une stratégie du Labo : { $recipe }
