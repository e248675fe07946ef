player-you = Tú
player-friend = Amigo
player-with-side = { $name } ({ $side })
player-pairing = { $light } vs. { $dark }
side-light = Claro
side-dark = Oscuro
bot-novice = Enkidu
bot-casual = Ninkasi
bot-strong = Puabi
bot-expert = Gudea
bot-master = Shulgi
bot-perfect = Nisaba
bot-random = Azar
bot-leader = Líder
bot-greedy = Glotón
bot-cautious = Prudente
bot-search = Búsqueda { $depth }
bot-custom = Estrategia propia
seat-person = Persona
level-novice = Novato
level-casual = Casual
level-strong = Fuerte
level-expert = Experto
level-master = Maestro
level-perfect = Perfecta
about-person = Alguien en este dispositivo.
about-novice = El hombre salvaje, recién llegado a la ciudad. Corre sin mirar atrás.
strength-novice = Gana cerca de 1 de cada 10 partidas contra el juego perfecto.
about-casual = La diosa de la cerveza. No se resiste a comer una ficha, cueste lo que cueste.
strength-casual = Gana cerca de 1 de cada 4 partidas contra el juego perfecto.
about-strong = Una reina de Ur. Tiene buen criterio, pero es algo codiciosa y se arriesga.
strength-strong = Gana cerca de 1 de cada 3 partidas contra el juego perfecto.
about-expert = Un príncipe que alzaba templos plano en mano. Tiene muy buen criterio, pero peca de prudente.
strength-expert = Gana cerca de 3 de cada 7 partidas contra el juego perfecto.
about-master = El rey de Ur que presumía de su aritmética. Calcula varias tiradas por adelantado.
strength-master = Gana prácticamente la mitad de sus partidas contra el juego perfecto.
about-perfect = La diosa de la escritura y las cuentas. Tiene anotadas todas las posiciones.
strength-perfect = No comete errores, una vez resuelto el juego en este dispositivo.
about-random = Hace cualquier jugada válida.
about-leader = Mueve siempre su ficha más adelantada.
about-greedy = Come si puede; si no, busca una roseta o, en último caso, mueve su ficha más adelantada.
about-cautious = Corre el menor riesgo de captura y espera dos casillas por detrás del rival.
about-search =
    { $depth ->
        [one] Cuenta los pasos que faltan y calcula { $depth } tirada por adelantado.
       *[other] Cuenta los pasos que faltan y calcula { $depth } tiradas por adelantado.
    }
about-custom = Una estrategia del Lab: { $recipe }
