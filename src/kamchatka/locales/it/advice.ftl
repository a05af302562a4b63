advice-spelled = { $count ->
        [0] zero
        [2] due
        [3] tre
        [4] quattro
        [5] cinque
        [6] sei
        [7] sette
        [8] otto
        [9] nove
        [10] dieci
       *[other] { $count }
    }
advice-spelled-territories = { $count ->
        [one] un territorio
       *[other] { advice-spelled } territori
    }
advice-missing-territories = { $count ->
        [one] manca
       *[other] mancano
    } { advice-spelled-territories }

advice-step-claim = Scegli { $territory }
advice-step-capital = Scegli { $territory } come capitale
advice-step-place = Piazza { common-armies } su { $territory }
advice-step-place-neutral = Piazza un'armata neutrale su { $territory }
advice-step-trade = Gioca il tris { $cards } per { common-armies }
advice-step-trade-with-bonus = { advice-step-trade }, più { $bonus } su { $territory }
advice-step-trade-with-bonuses = { advice-step-trade }, più { $bonuses }
advice-bonus = { $bonus } su { $territory }
advice-step-defend = Difenditi con { common-dice }
advice-step-occupy = Occupa { $target } con { common-armies }
advice-step-fortify = Sposta { common-armies } da { $source } { common-a-target }
advice-step-fortify-all = Sposta tutte le armate che puoi da { $source } { common-a-target }
advice-step-fortify-half = Sposta metà delle armate da { $source } { common-a-target }
advice-step-for-teammate = { $step }, per { $teammate }
advice-truce-turns = { $turns ->
        [one] 1 turno
       *[other] { $turns } turni
    }
advice-step-offer = Offri { common-a-other } una tregua di { advice-truce-turns }
advice-step-accept = Accetta da { $other } la tregua di { advice-truce-turns }
advice-step-suppose = { $is_seen ->
        [true] Supponi che { $rival } piazzi i rinforzi su { $territory }
       *[false] Supponi che { $rival } abbia armate pronte su { $territory }, nella nebbia
    }
advice-unseen = difesa ignota
advice-perhaps = forse { $chance }
advice-step-end = Termina il turno
advice-step-wear-down = Logora { $target } ({ $defenders }) da { $source }, fino all'ultima armata
advice-step-attack = Attacca { $target } ({ $defenders }) da { $source }: { $is_later ->
        [true] { $chance } di arrivare fin qui
       *[false] { $chance }
    }
advice-step-stop = Fermati se scendi a { DIGITS($armies) }
advice-step-move-all = Fai entrare tutte le armate che puoi
advice-step-move-fewest = Fai entrare il minimo
advice-step-move-some = Dividi: se resti con { DIGITS($left) }, fanne entrare { DIGITS($armies) }
advice-sentences = { $first }. { $second }

advice-win-by-occupying = Occupa il territorio e la partita è tua
advice-win-by-ending = Termina il turno: hai già quel che serve per vincere
advice-win-by-territories = Punta alla vittoria ({ $chance }): conquista gli ultimi territori avversari
advice-win-by-mission = Punta alla vittoria ({ $chance }): il tuo obiettivo è { $mission }
advice-win-by-capitals = Punta alla vittoria ({ $chance }): conquista le capitali
advice-win-by-share = Punta alla vittoria ({ $chance }): { $is_team ->
        [true] la tua squadra arriverà
       *[false] arriverai
    } a { $needed } territori, quanti ne servono
advice-win-by-target = Punta alla vittoria ({ $chance }): elimina { $rival }, il tuo bersaglio
advice-hold-fortifying = Chiudi il turno: dopo lo spostamento non si attacca più
advice-hold-unable = Aspetta: nessuna tua armata può attaccare
advice-hold = Aspetta: nessun attacco vale quel che costa
advice-stop = Fermati qui: nessun altro attacco vale quel che costa
advice-stop-with-card = Fermati qui: la carta è già tua e nessun altro attacco vale quel che costa
advice-eliminate = Elimina { $rival } ({ $chance }): { $count ->
        [0] un avversario in meno
        [one] una carta
       *[other] { advice-spelled } carte
    }
advice-eliminate-and-trade = { $elimination }, e subito { $count ->
        [one] un tris
       *[other] { advice-spelled } tris
    } per { DIGITS($armies) } armate
advice-eliminate-and-trade-up-to = { $elimination }, e subito { $count ->
        [one] un tris
       *[other] { advice-spelled } tris
    } per un massimo di { DIGITS($armies) } armate
advice-eliminate-in-fog = Conquista tutto ciò che vedi di { $rival } ({ $chance }): se la nebbia non nasconde altro, { $is_target ->
        [true] elimini il tuo bersaglio e vinci
       *[false] esce dal gioco
    }
advice-take-capital = Conquista { $territory } ({ $chance }): è { $is_own ->
        [true] la tua capitale
       *[false] la capitale di { $player }
    }
advice-take-paying-capital = { advice-take-capital } e rende { common-armies } a turno
advice-take-continent = Conquista { $continent } ({ $chance }): { common-armies } in più a ogni turno
advice-break-continent = Rompi il continente { $continent } ({ $chance }): { $rival } perde il bonus di { DIGITS($armies) }
advice-enter-continent = Entra nel continente { $continent } ({ $chance }): se è tutto di { $rival }, salta il suo bonus di { DIGITS($armies) }
advice-conquest = Conquista { $territory } ({ $chance })
advice-conquests = { advice-conquest }, poi { $territories } ({ $chance_of_all })
advice-advance = { $conquests }: { $gain }
advice-gain-card = guadagni una carta
advice-gain-card-and = guadagni una carta e { $gain }
advice-gain-mission = ti avvicini all'obiettivo
advice-gain-target = indebolisci { $rival }, il tuo bersaglio
advice-gain-share = { $is_team ->
        [true] la tua squadra arriva
       *[false] arrivi
    } a { $held } territori su { $needed } necessari per vincere
advice-gain-continent = { $count ->
        [0] completi il continente { $continent }
       *[other] poi ti { advice-missing-territories } per completare { $continent }
    }
advice-gain-income = i tuoi rinforzi crescono di { $armies }
advice-gain-land = allarghi il tuo dominio
advice-gain-weaker-rival = indebolisci { $rival }

advice-score = { common-territories } contro { $theirs } di { $rival }{ $is_level ->
        [true] , quindi decidono le armate
       *[false] {""}
    }
advice-score-of-teams = { common-territories } di squadra, { $is_level ->
        [true] come la squadra di { $rival }, quindi decidono le armate
       *[false] contro { $theirs } della squadra di { $rival }
    }
advice-score-in-fog = { $is_team ->
        [true] { common-territories } di squadra
       *[false] { common-territories }
    }; la nebbia nasconde quanti ne hanno gli avversari
advice-last-turn-end = Termina il turno e vinci: è l'ultimo, e hai { $score }
advice-last-turn-attack = Punta alla vittoria ({ $chance }): è l'ultimo turno, e avrai { $score }
advice-last-round-hold = { $reason }. È l'ultimo giro, e hai { $score }
advice-last-round-attack = { $conquests }: è l'ultimo giro, e avrai { $score }

advice-share = { $is_all ->
        [true] tutto il continente { $continent }
       *[false] { $held ->
            [one] 1 territorio
           *[other] { $held } territori
        } su { $territories } del continente { $continent }
    }
advice-setup-empty = Scegli { $territory }: { $bonus ->
        [0] il continente { $continent } è ancora vuoto
       *[other] il continente { $continent } è ancora vuoto e rende { DIGITS($bonus) } a turno con { common-territories }
    }
advice-setup-own = Scegli { $territory }: hai già { advice-share }
advice-setup-neutral = Scegli { $territory }: le armate neutrali occupano { advice-share }
advice-setup-rival = Scegli { $territory }: ostacoli { $rival }, che ha { advice-share }
advice-setup-teammate = Scegli { $territory }: ti avvicini { common-a-rival }, che è in squadra con te e ha { advice-share }
advice-setup-deploy = Rafforza { $territory }: le armate rendono di più lì, dove hai { advice-share }
advice-capital = Scegli { $territory } come capitale: ha { common-armies } e { $attackers ->
        [0] per ora nessuno può attaccarla
        [one] al massimo 1 può attaccarla subito
       *[other] al massimo { DIGITS($attackers) } possono attaccarla subito
    }
advice-deploy-neutral = Metti l'armata neutrale su { $territory }: lì dà più fastidio all'avversario e meno a te
advice-defend = Difenditi con { common-dice }: ogni armata che perdi ne costa { $cost } all'attaccante, contro { $cost_with_one } con un dado solo

advice-task-territory = Conquista { $territory }
advice-task-route = Vai da { $source } { common-a-target }
advice-task-continent = Conquista { $continent }
advice-task-eliminate = Elimina { $rival }
advice-task-all-in-sight = Conquista tutto ciò che vedi di { $rival }
advice-answer = { $task } ({ $chance }): { advice-spelled-territories } con { $defenders ->
        [one] 1 difensore
       *[other] { $defenders } difensori
    }
advice-answer-in-fog = { $task } ({ $chance }): { advice-spelled-territories }, con { $hidden } fuori vista
advice-answer-with-placements = { $answer }; piazza { $placements }
advice-placement = { DIGITS($armies) } su { $territory }
advice-failure-not-found = { $task }: la ricerca si è interrotta prima di trovare un modo
advice-failure-impossible = { $task } (0%): le armate non bastano
advice-failure-trench = { $task } (0%): ciò che conquisti in questo turno non può attaccare, quindi non puoi raggiungere { $territories }
advice-failure-cut-off = { $task } (0%): ogni strada verso { $territories } passa per territori che non puoi attaccare

advice-threat = { advice-threat-deed }: { $chance }{ advice-threat-set }{ advice-threat-doubt }
advice-threat-summary = { advice-threat-deed }{ advice-threat-set }{ advice-threat-doubt }
advice-threat-deed = { $rival } { $is_guess ->
        [true] potrebbe
       *[false] può
    } { $breaks ->
        [true] rompere il continente { $continent } prendendo { $territory }
       *[false] conquistare { $territory }
    }{ $truce_ends ->
        [true] {" "}a tregua finita
       *[false] {""}
    }
advice-threat-set = { $set ->
        [possible] {" "}({ $without_set } senza tris; { $with_set } con un tris, che ha probabilità { $set_chance })
        [certain] { $sets ->
            [one] , con un tris da giocare
           *[other] , con { $sets } tris da giocare
        }
       *[irrelevant] {""}
    }
advice-threat-doubt = { $may_be_more ->
        [true] ; forse di più, perché la ricerca si è interrotta
       *[false] {""}
    }{ $portals_move ->
        [true] ; prima si spostano i portali, che non sono contati
       *[false] {""}
    }{ $is_guess ->
        [true] ; è una stima di ciò che la nebbia nasconde
       *[false] {""}
    }
advice-no-threats = Nessun confine è raggiungibile in un turno.
advice-no-threats-in-fog = Non risultano minacce ai tuoi confini, ma la nebbia può nasconderne.

advice-note-cards-unknown = Le carte di { $player } non sono tutte note: il piano gioca un tris solo se è obbligatorio, e allora ne ipotizza le carte.
advice-note-mission-unknown = L'obiettivo di { $player } non è indicato, quindi il piano non ne tiene conto.
advice-note-target-unknown = Il bersaglio di { $player } non è indicato, quindi il piano non ne tiene conto.
advice-note-portals-unknown = I portali non sono indicati: la loro posizione è un'ipotesi.
advice-note-fog = La scelta di questo piano si basa su una stima di ciò che la nebbia nasconde.
advice-note-fog-odds = Il piano e le sue probabilità si basano su una stima di ciò che la nebbia nasconde: chiedi di nuovo quando vedi di più.
advice-note-fog-ahead = Il piano prosegue verso { $territories }, nella nebbia: chiedi di nuovo quando vedi che cosa c'è.
advice-note-fog-last-turn = Con la nebbia non è detto che basti: chiedi di nuovo dopo questi attacchi.
advice-note-steady-long-shot = Queste sono le probabilità dei blitz con dadi stabili. I lanci singoli restano normali, e convengono quando l'attacco parte sfavorito.
advice-note-offer-declined = Lascia cadere la tregua offerta da { $other }: { $attacks ->
        [true] il piano attacca proprio i suoi territori.
       *[false] è meglio avere le mani libere.
    }
advice-note-set-kept = Si potrebbe già giocare un tris, ma il piano lo tiene per dopo.
advice-note-possible-trade = Se così elimini un giocatore, le sue carte possono obbligarti a giocare un tris: in tal caso chiedi di nuovo.
advice-note-forced-trade = Le carte catturate ti obbligano a giocare un tris: chiedi di nuovo quando le hai viste.
advice-note-cut-short = La ricerca si è interrotta: le probabilità sono esatte, ma può esserci una via migliore.

advice-game-over = la partita è finita
advice-not-playing = al coach serve la visuale di un giocatore ancora in partita
advice-not-to-move = non tocca { common-a-player }: { $duty }
advice-not-attacking = non è il momento di attaccare: { $duty }
advice-borders-unsettled = i confini non sono ancora definiti: { $duty }
advice-rival-is-asker = { $player } è chi fa la domanda; indica un avversario
advice-duty-in-fog = è il turno di { $player }
advice-rival-is-teammate = { $other } è in squadra con { $player }; indica un avversario
advice-rival-under-truce = { $player } non può attaccare { $rival }: c'è una tregua
advice-rival-unseen = { $player } non vede nessun territorio di { $rival }
advice-rival-is-out = { $rival } è fuori dalla partita
advice-territory-held = il territorio { $territory } è già di { $player }
advice-territory-frozen = il territorio { $territory } è ghiacciato e nessuno può entrarci
advice-territory-of-teammate = il territorio { $territory } non si può attaccare: è di { $owner }, in squadra con { $player }
advice-territory-of-truce = il territorio { $territory } è di { $owner }, con cui { $player } ha una tregua
advice-source-in-fog = il territorio { $source } è nella nebbia e non è di { $player }
advice-source-in-trench = il territorio { $source } è stato conquistato in questo turno e non può attaccare fino al prossimo
advice-continent-held = il continente { $continent } è già di { $player }
advice-not-held = il territorio { $source } è di { $owner }, non di { $player }
advice-no-route = da { $source } { common-a-target } si arriva solo passando per territori che sono già di { $player }
advice-no-route-past-friends = da { $source } { common-a-target } si arriva solo passando per territori che { $player } non può attaccare
advice-no-route-in-trench = { $source } { common-e-target } non confinano, e ciò che si conquista in questo turno non può attaccare
advice-too-many-conquests = il coach pianifica fino a { $most } conquiste, non { $conquests }
advice-too-many-armies = il coach gestisce fino a { $most } armate su un territorio, contando quelle da piazzare e il prossimo tris; qui sono { $armies }
advice-question-lacks = la domanda '{ $question }' richiede il campo '{ $field }'
advice-hints-off = A questo tavolo i consigli sono disattivati
advice-position-is-record = questa è la registrazione di una partita intera: si può aprire per la revisione
