# Only for two or more, which have no gender.
advice-spelled = { $count ->
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
       *[other] { $count }
    }
advice-spelled-territories = { $count ->
        [one] un territorio
       *[other] { advice-spelled } territorios
    }

advice-step-claim = Reclama { $territory }
advice-step-capital = Haz de { $territory } tu capital
advice-step-place = Coloca { common-armies } en { $territory }
advice-step-place-neutral = Coloca una tropa neutral en { $territory }
advice-step-trade = Canjea { $cards } por { common-armies }
advice-step-trade-with-bonus = { advice-step-trade }, y { $bonus } más en { $territory }
advice-step-trade-with-bonuses = { advice-step-trade }, con { $bonuses }
advice-bonus = { $bonus } más en { $territory }
advice-step-defend = Defiende con { common-dice }
advice-step-occupy = Ocupa { $target } con { common-armies }
advice-step-fortify = Fortifica { $target } con { common-armies } de { $source }
advice-step-fortify-all = Fortifica { $target } con todo lo que puedas desde { $source }
advice-step-fortify-half = Fortifica { $target } con la mitad de las tropas de { $source }
advice-step-for-teammate = { $step }, para { $teammate }
advice-truce-turns = { common-turns }
advice-step-offer = Ofrece a { $other } una tregua de { advice-truce-turns }
advice-step-accept = Acepta la tregua de { advice-truce-turns } con { $other }
advice-step-suppose = { $is_seen ->
        [true] Supón que { $rival } coloca sus refuerzos en { $territory }
       *[false] Supón que { $rival } tiene tropas listas en { $territory }, bajo la niebla
    }
advice-unseen = no se ve
advice-perhaps = quizá { $chance }
advice-step-end = Termina el turno
advice-step-wear-down = Desgasta { $target } ({ $defenders }) desde { $source }, hasta la última tropa
advice-step-attack = Ataca { $target } ({ $defenders }) desde { $source }: { $is_later ->
        [true] { $chance } de llegar hasta aquí
       *[false] { $chance }
    }
advice-step-stop = Detente si bajas a { DIGITS($armies) }
advice-step-move-all = Ocupa con todo lo que puedas
advice-step-move-fewest = Ocupa con el mínimo
advice-step-move-some = Divide: si quedan { DIGITS($left) }, ocupa con { DIGITS($armies) }
advice-sentences = { $first }. { $second }

advice-win-by-occupying = Ocupa el territorio y la partida es tuya
advice-win-by-ending = Termina el turno: ya tienes todo lo necesario para ganar
advice-win-by-territories = Busca la victoria ({ $chance }): conquista los últimos territorios de tus rivales
advice-win-by-mission = Busca la victoria ({ $chance }): tu misión es { $mission }
advice-win-by-capitals = Busca la victoria ({ $chance }): conquista las capitales
advice-win-by-share = Busca la victoria ({ $chance }): { $is_team ->
        [true] tu equipo tendrá
       *[false] tendrás
    } los { $needed } territorios necesarios
advice-win-by-target = Busca la victoria ({ $chance }): elimina a { $rival }, tu víctima
advice-hold-fortifying = Termina el turno: después de fortificar ya no se ataca
advice-hold-unable = Espera: ninguna de tus tropas puede atacar
advice-hold = Espera: ningún ataque vale lo que costaría
advice-stop = Detente aquí: ningún otro ataque vale lo que costaría
advice-stop-with-card = Detente aquí: ya has ganado tu carta y ningún otro ataque vale lo que costaría
advice-eliminate = Elimina a { $rival } ({ $chance }): { $count ->
        [0] un rival menos
        [one] una carta
       *[other] { advice-spelled } cartas
    }
advice-eliminate-and-trade = { $elimination } y, al momento, { $count ->
        [one] un trío
       *[other] { advice-spelled } tríos
    } por valor de { DIGITS($armies) }
advice-eliminate-and-trade-up-to = { $elimination } y, al momento, { $count ->
        [one] un trío
       *[other] { advice-spelled } tríos
    } por valor de hasta { DIGITS($armies) }
advice-eliminate-in-fog = Conquista todo lo que ves de { $rival } ({ $chance }): si la niebla no oculta más, { $is_target ->
        [true] eliminas a tu víctima y ganas
       *[false] queda fuera de la partida
    }
advice-take-capital = Conquista { $territory } ({ $chance }): es { $is_own ->
        [true] tu propia capital
       *[false] la capital de { $player }
    }
advice-take-paying-capital = { advice-take-capital } y da { common-armies } por turno
advice-take-continent = Conquista { $continent } ({ $chance }): { common-armies } más por turno
advice-break-continent = Rompe { $continent } ({ $chance }): { $rival } pierde la bonificación de { DIGITS($armies) }
advice-enter-continent = Entra en { $continent } ({ $chance }): si { $rival } controla todo el continente, pierde la bonificación de { DIGITS($armies) }
advice-conquest = Conquista { $territory } ({ $chance })
advice-conquests = { advice-conquest } y luego { $territories } ({ $chance_of_all })
advice-advance = { $conquests }: { $gain }
advice-gain-card = ganas una carta
advice-gain-card-and = ganas una carta y { $gain }
advice-gain-mission = avanzas en tu misión
advice-gain-target = debilitas a { $rival }, tu víctima
advice-gain-share = { $is_team ->
        [true] tu equipo llega
       *[false] llegas
    } a { $held } de los { $needed } territorios que dan la victoria
advice-gain-continent = { $count ->
        [0] completas { $continent }
       *[other] te quedas a { advice-spelled-territories } de completar { $continent }
    }
advice-gain-income = tus refuerzos aumentan en { $armies }
advice-gain-land = amplías tus dominios
advice-gain-weaker-rival = debilitas a { $rival }

advice-score = { common-territories } frente a { $theirs } de { $rival }{ $is_level ->
        [true] , así que deciden las tropas
       *[false] {""}
    }
advice-score-of-teams = { common-territories } con tu equipo, { $is_level ->
        [true] tantos como el equipo de { $rival }, así que deciden las tropas
       *[false] frente a { $theirs } del equipo de { $rival }
    }
advice-score-in-fog = { $is_team ->
        [true] { common-territories } con tu equipo
       *[false] { common-territories }
    }; la niebla oculta cuántos tienen tus rivales
advice-last-turn-end = Termina el turno y gana: es el último y tienes { $score }
advice-last-turn-attack = Busca la victoria ({ $chance }): es el último turno y tendrás { $score }
advice-last-round-hold = { $reason }. Es la última ronda y tienes { $score }
advice-last-round-attack = { $conquests }: es la última ronda y tendrás { $score }

advice-share = { $is_all ->
        [true] { $continent } por completo
       *[false] { $held } de los { $territories } territorios de { $continent }
    }
advice-setup-empty = Reclama { $territory }: { $bonus ->
        [0] aún no hay nadie en { $continent }
       *[other] aún no hay nadie en { $continent }, que da { DIGITS($bonus) } por turno con { common-territories }
    }
advice-setup-own = Reclama { $territory }: ya controlas { advice-share }
advice-setup-neutral = Reclama { $territory }: las tropas neutrales controlan { advice-share }
advice-setup-rival = Reclama { $territory }: estorbas a { $rival }, que controla { advice-share }
advice-setup-teammate = Reclama { $territory }: queda cerca de { $rival }, de tu equipo, que controla { advice-share }
advice-setup-deploy = Refuerza { $territory }: ahí rinden más las tropas, pues controlas { advice-share }
advice-capital = Haz de { $territory } tu capital: tiene { common-armies } y { $attackers ->
        [0] aún nadie puede atacarla
        [one] solo 1 puede atacarla
       *[other] pueden atacarla como mucho { DIGITS($attackers) } a la vez
    }
advice-deploy-neutral = Coloca la tropa neutral en { $territory }: ahí estorba más a tu rival y menos a ti
advice-defend = Defiende con { common-dice }: cada tropa que pierdas le costará { $cost } al atacante, frente a { $cost_with_one } con un dado

advice-task-territory = Conquista { $territory }
advice-task-route = Ve de { $source } a { $target }
advice-task-continent = Conquista { $continent }
advice-task-eliminate = Elimina a { $rival }
advice-task-all-in-sight = Conquista todo lo que ves de { $rival }
advice-answer = { $task } ({ $chance }): { advice-spelled-territories } con { $defenders ->
        [one] 1 defensor
       *[other] { $defenders } defensores
    }
advice-answer-in-fog = { $task } ({ $chance }): { advice-spelled-territories }, con { $hidden } bajo la niebla
advice-answer-with-placements = { $answer }; coloca { $placements }
advice-placement = { DIGITS($armies) } en { $territory }
advice-failure-not-found = { $task }: la búsqueda se interrumpió sin encontrar un camino
advice-failure-impossible = { $task } (0 %): faltan tropas
advice-failure-trench = { $task } (0 %): lo conquistado en este turno no puede atacar, así que no se llega a { $territories }
advice-failure-cut-off = { $task } (0 %): todos los caminos a { $territories } pasan por territorios que no puedes atacar

advice-threat = { advice-threat-deed }: { $chance }{ advice-threat-set }{ advice-threat-doubt }
advice-threat-summary = { advice-threat-deed }{ advice-threat-set }{ advice-threat-doubt }
advice-threat-deed = { $breaks ->
        [true] { $is_guess ->
            [true] { $rival } podría romper { $continent } por { $territory }
           *[false] { $rival } puede romper { $continent } por { $territory }
        }
       *[false] { $is_guess ->
            [true] { $rival } podría conquistar { $territory }
           *[false] { $rival } puede conquistar { $territory }
        }
    }{ $truce_ends ->
        [true] {" "}cuando acabe la tregua
       *[false] {""}
    }
advice-threat-set = { $set ->
        [possible] {" "}({ $without_set } sin trío y { $with_set } con él; probabilidad de que lo tenga: { $set_chance })
        [certain] { $sets ->
            [one] , con un trío para canjear
           *[other] , con { $sets } tríos para canjear
        }
       *[irrelevant] {""}
    }
advice-threat-doubt = { $may_be_more ->
        [true] ; quizá más, porque la búsqueda se interrumpió
       *[false] {""}
    }{ $portals_move ->
        [true] ; los portales se mueven antes y no se han contado
       *[false] {""}
    }{ $is_guess ->
        [true] ; se basa en suponer lo que oculta la niebla
       *[false] {""}
    }
advice-no-threats = Nadie puede alcanzar tus fronteras en un turno.
advice-no-threats-in-fog = No se ven amenazas para tus fronteras, pero la niebla puede ocultar alguna.

advice-note-cards-unknown = No constan todas las cartas de { $player }: solo se canjea si es obligatorio, y entonces las cartas del trío son una suposición.
advice-note-mission-unknown = No consta la misión de { $player }, así que el plan no la tiene en cuenta.
advice-note-target-unknown = No consta la víctima de { $player }, así que el plan no la tiene en cuenta.
advice-note-portals-unknown = No constan los portales, así que su ubicación es una suposición.
advice-note-fog = La elección de este plan se basa en suponer lo que oculta la niebla.
advice-note-fog-odds = Este plan y sus probabilidades se basan en suponer lo que oculta la niebla: vuelve a preguntar cuando veas más.
advice-note-fog-ahead = El plan sigue hacia { $territories }, bajo la niebla: vuelve a preguntar cuando veas qué hay allí.
advice-note-fog-last-turn = Puede que necesites más y la niebla lo oculte: vuelve a preguntar tras estos ataques.
advice-note-steady-long-shot = Estas probabilidades son de asaltos con dados estables. Las tiradas sueltas siguen siendo normales, y convienen más si el ataque no llega al 50 %.
advice-note-offer-declined = Deja que caduque la tregua que ofrece { $other }: { $attacks ->
        [true] el plan ataca sus territorios.
       *[false] vale más tener las manos libres.
    }
advice-note-set-kept = Ya se podría canjear un trío, pero el plan lo guarda para más adelante.
advice-note-possible-trade = Si así eliminas a alguien, sus cartas pueden obligarte a canjear: vuelve a preguntar entonces.
advice-note-forced-trade = Las cartas capturadas obligan a canjear: vuelve a preguntar cuando las hayas visto.
advice-note-cut-short = La búsqueda se interrumpió: estas probabilidades son exactas, pero puede haber un camino mejor.

advice-game-over = la partida ha terminado
advice-not-playing = el asesor necesita la vista de un jugador que siga en la partida
advice-not-to-move = no le toca a { $player }: { $duty }
advice-not-attacking = no es momento de atacar: { $duty }
advice-borders-unsettled = las fronteras aún no están definidas: { $duty }
advice-rival-is-asker = { $player } es quien pregunta; indica un rival
advice-duty-in-fog = es el turno de { $player }
advice-rival-is-teammate = { $other } es del equipo de { $player }; indica un rival
advice-rival-under-truce = { $player } tiene una tregua con { $rival } y no puede atacar sus territorios
advice-rival-unseen = { $player } no ve ningún territorio de { $rival }
advice-rival-is-out = { $rival } está fuera de la partida
advice-territory-held = { $player } ya controla { $territory }
advice-territory-frozen = { $territory } está bajo el hielo y nadie puede entrar
advice-territory-of-teammate = { $territory } es de { $owner }, del equipo de { $player }, y no se puede atacar
advice-territory-of-truce = { $territory } es de { $owner }, con quien { $player } tiene una tregua
advice-source-in-fog = { $source } está bajo la niebla y no es de { $player }
advice-source-in-trench = { $source } se ha conquistado en este turno y no puede atacar hasta el próximo
advice-continent-held = { $player } ya controla { $continent }
advice-not-held = { $owner ->
        [nadie] { $source } no es de { $player } ni de nadie
       *[other] { $source } no es de { $player }, sino de { $owner }
    }
advice-no-route = ningún ataque lleva de { $source } a { $target } sin pasar por territorios de { $player }
advice-no-route-past-friends = ningún ataque lleva de { $source } a { $target } sin pasar por territorios que { $player } no puede atacar
advice-no-route-in-trench = { $source } no limita con { $target }, y lo conquistado en este turno no puede atacar
advice-too-many-conquests = el asesor planea hasta { $most } conquistas, no { $conquests }
advice-too-many-armies = el asesor admite hasta { $most } tropas en un territorio, contando las que faltan por colocar y el próximo trío; aquí suman { $armies }
advice-question-lacks = la pregunta '{ $question }' necesita '{ $field }'
advice-hints-off = En esta mesa no hay pistas
advice-position-is-record = esto es el registro de una partida entera, que se puede abrir para revisarla
