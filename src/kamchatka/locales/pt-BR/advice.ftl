advice-spelled = { $count }
advice-spelled-territories = { $count ->
        [1] um território
       *[other] { advice-spelled } territórios
    }

## Passos de um plano

advice-step-claim = Escolha { $territory }
advice-step-capital = Escolha { $territory } como capital
advice-step-place = Reforce { $territory } com { common-armies }
advice-step-place-neutral = Reforce { $territory } com um exército neutro
advice-step-trade = Troque { $cards } por { common-armies }
advice-step-trade-with-bonus = { advice-step-trade }, e mais { $bonus } no território { $territory }
advice-step-trade-with-bonuses = { advice-step-trade }, com bônus: { $bonuses }
advice-bonus = { $territory } +{ $bonus }
advice-step-defend = Defenda com { common-dice }
advice-step-occupy = Ocupe { $target } com { common-armies }
advice-step-fortify = Remaneje { common-armies } de { $source } para { $target }
advice-step-fortify-all = Remaneje tudo o que puder de { $source } para { $target }
advice-step-fortify-half = Remaneje metade dos exércitos de { $source } para { $target }
advice-step-for-teammate = { $step }, em apoio a { $teammate }
advice-truce-turns = { $turns ->
        [1] 1 turno
       *[other] { $turns } turnos
    }
advice-step-offer = Proponha a { $other } uma trégua de { advice-truce-turns }
advice-step-accept = Aceite a trégua de { advice-truce-turns } com { $other }
advice-step-suppose = { $is_seen ->
        [true] Suponha que { $rival } use os novos exércitos para reforçar { $territory }
       *[false] Suponha que { $rival } tenha exércitos a postos no território { $territory }, sob a névoa
    }
advice-unseen = sob névoa
advice-perhaps = talvez { $chance }
advice-step-end = Encerre o turno
advice-step-wear-down = Desgaste { $target } ({ $defenders }) a partir de { $source }, até o último exército
advice-step-attack = Ataque { $target } ({ $defenders }) a partir de { $source }: { $is_later ->
        [true] { $chance } de chegar até aqui
       *[false] { $chance }
    }
advice-step-stop = Pare se cair para { DIGITS($armies) }
advice-step-move-all = Avance com tudo
advice-step-move-fewest = Avance com o mínimo
advice-step-move-some = Divida: se { $left ->
        [1] restar
       *[other] restarem
    } { DIGITS($left) }, avance com { DIGITS($armies) }
advice-sentences = { $first }. { $second }

## O motivo de um turno

advice-win-by-occupying = Ocupe, e a partida é sua
advice-win-by-ending = Encerre o turno: você já tem tudo o que precisa para vencer
advice-win-by-territories = Parta para a vitória ({ $chance }): conquiste os últimos territórios dos rivais
advice-win-by-mission = Parta para a vitória ({ $chance }): seu objetivo é { $mission }
advice-win-by-capitals = Parta para a vitória ({ $chance }): conquiste as capitais
advice-win-by-share = Parta para a vitória ({ $chance }): { $is_team ->
        [true] sua equipe
       *[false] você
    } chega aos { $needed } territórios necessários
advice-win-by-target = Parta para a vitória ({ $chance }): elimine { $rival }, seu alvo
advice-hold-fortifying = Termine o turno: depois de remanejar, não se ataca mais
advice-hold-unable = Mantenha a posição: nenhum exército seu pode atacar
advice-hold = Mantenha a posição: nenhum ataque vale o que custaria
advice-stop = Pare por aqui: nenhum outro ataque vale o que custaria
advice-stop-with-card = Pare por aqui: sua carta está garantida, e nenhum outro ataque vale o que custaria
advice-eliminate = Elimine { $rival } ({ $chance }): { $count ->
        [0] um rival a menos
        [1] uma carta
       *[other] { advice-spelled } cartas
    }
advice-eliminate-and-trade = { $elimination } e { $count ->
        [1] uma troca imediata
       *[other] { advice-spelled } trocas imediatas
    } valendo { DIGITS($armies) }
advice-eliminate-and-trade-up-to = { $elimination } e { $count ->
        [1] uma troca imediata
       *[other] { advice-spelled } trocas imediatas
    } valendo até { DIGITS($armies) }
advice-eliminate-in-fog = Conquiste tudo o que você vê de { $rival } ({ $chance }): se a névoa não esconder mais nada, { $is_target ->
        [true] você elimina seu alvo e vence
       *[false] é um rival a menos
    }
advice-take-capital = Conquiste { $territory } ({ $chance }): é a { $is_own ->
        [true] sua própria capital
       *[false] capital de { $player }
    }
advice-take-paying-capital = { advice-take-capital } e rende { common-armies } por turno
advice-take-continent = Conquiste { $continent } ({ $chance }): mais { common-armies } por turno
advice-break-continent = Quebre { $continent } ({ $chance }): { $rival } perde o bônus de { DIGITS($armies) }
advice-enter-continent = Invada { $continent } ({ $chance }): se { $rival } tiver o continente inteiro, perde o bônus de { DIGITS($armies) }
advice-conquest = Conquiste { $territory } ({ $chance })
advice-conquests = { advice-conquest }, depois { $territories } ({ $chance_of_all })
advice-advance = { $conquests }: { $gain }
advice-gain-card = rende uma carta
advice-gain-card-and = rende uma carta, e { $gain }
advice-gain-mission = seu objetivo fica mais perto
advice-gain-target = isso enfraquece { $rival }, seu alvo
advice-gain-share = { $is_team ->
        [true] sua equipe
       *[false] você
    } fica com { $held } dos { $needed } territórios que dão a vitória
advice-gain-continent = { $count ->
        [0] você fecha { $continent }
       *[other] você fica a { advice-spelled-territories } de fechar { $continent }
    }
advice-gain-income = seus reforços aumentam em { $armies }
advice-gain-land = seu domínio cresce
advice-gain-weaker-rival = isso enfraquece { $rival }

## A última rodada

advice-score = { common-territories } contra { $theirs } de { $rival }{ $is_level ->
        [true] , então os exércitos desempatam
       *[false] {""}
    }
advice-score-of-teams = { common-territories } em equipe, { $is_level ->
        [true] o mesmo que a equipe de { $rival }, então os exércitos desempatam
       *[false] contra { $theirs } da equipe de { $rival }
    }
advice-score-in-fog = { common-territories }{ $is_team ->
        [true] {" "}em equipe
       *[false] {""}
    }; a névoa esconde quantos os rivais têm
advice-last-turn-end = Encerre o turno e vença: este é o último, e você tem { $score }
advice-last-turn-attack = Parta para a vitória ({ $chance }): este é o último turno, e você fica com { $score }
advice-last-round-hold = { $reason }. Esta é a última rodada, e você tem { $score }
advice-last-round-attack = { $conquests }: esta é a última rodada, e você fica com { $score }

## Preparação e defesa

advice-share = { $is_all ->
        [true] todo o continente { $continent }
       *[false] { $held } dos { $territories } territórios do continente { $continent }
    }
advice-setup-empty = Escolha { $territory }: o continente { $continent } ainda está vazio{ $bonus ->
        [0] {""}
       *[other] {" "}e rende { DIGITS($bonus) } por turno com { common-territories }
    }
advice-setup-own = Escolha { $territory }: você já tem { advice-share }
advice-setup-neutral = Escolha { $territory }: os exércitos neutros têm { advice-share }
advice-setup-rival = Escolha { $territory }: isso atrapalha { $rival }, que tem { advice-share }
advice-setup-teammate = Escolha { $territory }: fica perto de { $rival }, da sua equipe, que tem { advice-share }
advice-setup-deploy = Reforce { $territory }: é onde os exércitos valem mais, pois você tem { advice-share }
advice-capital = Escolha { $territory } como capital: tem { common-armies }, e { $attackers ->
        [0] nenhum pode atacá-la ainda
        [1] no máximo 1 pode atacá-la de imediato
       *[other] no máximo { DIGITS($attackers) } podem atacá-la de imediato
    }
advice-deploy-neutral = Reforce { $territory } com o exército neutro: é onde ele atrapalha mais o seu rival e menos você
advice-defend = Defenda com { common-dice }: cada exército que você perde custa { $cost } ao atacante, contra { $cost_with_one } com um dado só

## Respostas

advice-task-territory = Conquistar { $territory }
advice-task-route = Ir de { $source } até { $target }
advice-task-continent = Conquistar { $continent }
advice-task-eliminate = Eliminar { $rival }
advice-task-all-in-sight = Conquistar tudo o que você vê de { $rival }
advice-answer = { $task } ({ $chance }): { advice-spelled-territories } com { $defenders ->
        [1] 1 defensor
       *[other] { $defenders } defensores
    }
advice-answer-in-fog = { $task } ({ $chance }): { advice-spelled-territories }, com { $hidden } fora de vista
advice-answer-with-placements = { $answer }; reforce { $placements }
advice-placement = { $territory } com { DIGITS($armies) }
advice-failure-not-found = { $task }: a busca foi interrompida antes de achar um caminho
advice-failure-impossible = { $task } (0%): faltam exércitos
advice-failure-trench = { $task } (0%): o que é conquistado neste turno não ataca, então não há como alcançar { $territories }
advice-failure-cut-off = { $task } (0%): todo caminho até { $territories } passa por terras que você não pode atacar

## Ameaças

advice-threat = { advice-threat-deed }: { $chance }{ advice-threat-set }{ advice-threat-doubt }
advice-threat-summary = { advice-threat-deed }{ advice-threat-set }{ advice-threat-doubt }
advice-threat-deed = { $rival } { $is_guess ->
        [true] talvez consiga
       *[false] pode
    } { $breaks ->
        [true] quebrar { $continent } tomando { $territory }
       *[false] conquistar { $territory }
    }{ $truce_ends ->
        [true] {" "}quando a trégua acabar
       *[false] {""}
    }
advice-threat-set = { $set ->
        [possible] {" "}({ $without_set } sem troca; { $with_set } com troca, cuja chance é de { $set_chance })
        [certain] { $sets ->
            [1] , com uma troca na mão
           *[other] , com { $sets } trocas na mão
        }
       *[irrelevant] {""}
    }
advice-threat-doubt = { $may_be_more ->
        [true] ; talvez mais, pois a busca foi interrompida
       *[false] {""}
    }{ $portals_move ->
        [true] ; os portais mudam de lugar antes e não entram na conta
       *[false] {""}
    }{ $is_guess ->
        [true] ; isso parte de um palpite sobre o que a névoa esconde
       *[false] {""}
    }
advice-no-threats = Nenhuma fronteira pode ser alcançada em um turno.
advice-no-threats-in-fog = Não há ameaça à vista nas suas fronteiras, mas a névoa pode esconder alguma.

## Notas

advice-note-cards-unknown = Nem todas as cartas de { $player } foram informadas: só há troca quando ela é obrigatória, e aí as cartas são um palpite.
advice-note-mission-unknown = O objetivo de { $player } não foi informado, então o plano não o leva em conta.
advice-note-target-unknown = O alvo de { $player } não foi informado, então o plano não o leva em conta.
advice-note-portals-unknown = Os portais não foram informados, então a posição deles é um palpite.
advice-note-fog = A escolha deste plano parte de um palpite sobre o que a névoa esconde.
advice-note-fog-odds = Este plano e suas chances partem de um palpite sobre o que a névoa esconde: pergunte de novo quando enxergar mais.
advice-note-fog-ahead = O plano segue até { $territories }, sob a névoa: pergunte de novo quando vir o que há por lá.
advice-note-fog-last-turn = Por causa da névoa, talvez você precise de mais: pergunte de novo depois destes ataques.
advice-note-steady-long-shot = Estas são as chances de blitz com dados estáveis. As rolagens avulsas continuam honestas, o que é melhor para um ataque com menos de 50% de chance.
advice-note-offer-declined = Deixe caducar a proposta de trégua de { $other }: { $attacks ->
        [true] o plano ataca esse rival.
       *[false] vale mais ter as mãos livres.
    }
advice-note-set-kept = Já daria para fazer uma troca, mas o plano guarda as cartas para depois.
advice-note-possible-trade = Se isso eliminar alguém, as cartas capturadas podem obrigar a uma troca: nesse caso, pergunte de novo.
advice-note-forced-trade = As cartas capturadas obrigam a uma troca: pergunte de novo depois de vê-las.
advice-note-cut-short = A busca foi interrompida: estas chances são exatas, mas pode haver um caminho melhor.

## Recusas

advice-game-over = a partida acabou
advice-not-playing = o mentor precisa da visão de alguém que esteja na partida
advice-not-to-move = não é a vez de { $player }: { $duty }
advice-not-attacking = não é hora de atacar: { $duty }
advice-borders-unsettled = as fronteiras ainda não estão definidas: { $duty }
advice-rival-is-asker = { $player } é quem pergunta; indique um rival
advice-duty-in-fog = é a vez de { $player }
advice-rival-is-teammate = { $other } é da equipe de { $player }; indique um rival
advice-rival-under-truce = { $player } não pode atacar { $rival }, pois há uma trégua
advice-rival-unseen = { $player } não vê nenhum território de { $rival }
advice-rival-is-out = { $rival } está fora da partida
advice-territory-held = { $player } já controla { $territory }
advice-territory-frozen = o território { $territory } está congelado, e ninguém entra nele
advice-territory-of-teammate = não se pode atacar { $territory }: pertence a { $owner }, da equipe de { $player }
advice-territory-of-truce = { $territory } pertence a { $owner }, com quem { $player } tem uma trégua
advice-source-in-fog = { $source } está sob a névoa e não é de { $player }
advice-source-in-trench = o território { $source } foi conquistado neste turno e só pode atacar no próximo
advice-continent-held = { $player } já controla { $continent }
advice-not-held = { $owner } controla { $source }, que portanto não é de { $player }
advice-no-route = todo caminho de { $source } até { $target } passa por territórios que já são de { $player }
advice-no-route-past-friends = todo caminho de { $source } até { $target } passa por territórios que { $player } não pode atacar
advice-no-route-in-trench = { $source } não faz fronteira com { $target }, e o que é conquistado neste turno não ataca
advice-too-many-conquests = o mentor planeja até { $most } conquistas, não { $conquests }
advice-too-many-armies = o mentor trabalha com até { $most } exércitos por território, contando os reforços e a próxima troca; aqui seriam { $armies }
advice-question-lacks = a pergunta '{ $question }' precisa do campo '{ $field }'
advice-hints-off = As dicas estão desativadas nesta mesa
advice-position-is-record = este é o registro de uma partida inteira, que pode ser aberto para revisão
