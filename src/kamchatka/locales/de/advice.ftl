advice-spelled = { $count ->
        [0] keine
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
       *[other] { $count }
    }
advice-spelled-territories = { $count ->
        [one] ein Gebiet
       *[other] { advice-spelled } Gebiete
    }

advice-step-claim = { $territory } besetzen
advice-step-capital = { $territory } zur Hauptstadt machen
advice-step-place = { common-armies } auf { $territory } setzen
advice-step-place-neutral = Eine neutrale Armee auf { $territory } setzen
advice-step-trade = { $cards } gegen { common-armies } eintauschen
advice-step-trade-with-bonus = { advice-step-trade }, dazu { $bonus } auf { $territory }
advice-step-trade-with-bonuses = { advice-step-trade }, dazu { $bonuses }
advice-bonus = { $bonus } auf { $territory }
advice-step-defend = Mit { common-dice-dative } verteidigen
advice-step-occupy = Mit { common-armies } in { $target } einrücken
advice-step-fortify = { common-armies } von { $source } nach { $target } verschieben
advice-step-fortify-all = So viele wie möglich von { $source } nach { $target } verschieben
advice-step-fortify-half = Die Hälfte der Armeen von { $source } nach { $target } verschieben
advice-step-for-teammate = { $step }, für { $teammate }
advice-truce-turns = { common-turns }
advice-step-offer = { $other } einen Pakt für { advice-truce-turns } anbieten
advice-step-accept = Den Pakt mit { $other } für { advice-truce-turns } annehmen
advice-step-suppose = { $is_seen ->
        [true] Angenommen, { $rival } setzt die neuen Armeen auf { $territory }
       *[false] Angenommen, { $rival } hält im Nebel Armeen auf { $territory } bereit
    }
advice-unseen = verdeckt
advice-perhaps = vielleicht { $chance }
advice-step-end = Zug beenden
advice-step-wear-down = { $target } ({ $defenders }) von { $source } aus zermürben, bis zur letzten Armee
advice-step-attack = { $target } ({ $defenders }) von { $source } aus angreifen: { $is_later ->
        [true] { $chance } bis hierher
       *[false] { $chance }
    }
advice-step-stop = Bei { DIGITS($armies) } aufhören
advice-step-move-all = Mit allen einrücken
advice-step-move-fewest = Mit dem Minimum einrücken
advice-step-move-some = Aufteilen: wenn { DIGITS($left) } übrig sind, mit { DIGITS($armies) } einrücken
advice-sentences = { $first }. { $second }

advice-win-by-occupying = Rücke ein, und du hast gewonnen
advice-win-by-ending = Zug beenden: Du hast schon alles, was du zum Sieg brauchst
advice-win-by-territories = Auf Sieg spielen ({ $chance }): die letzten gegnerischen Gebiete erobern
advice-win-by-mission = Auf Sieg spielen ({ $chance }). Deine Mission: { $mission }
advice-win-by-capitals = Auf Sieg spielen ({ $chance }): die Hauptstädte erobern
advice-win-by-share = Auf Sieg spielen ({ $chance }): { $is_team ->
        [true] Dann hält dein Team
       *[false] Dann hältst du
    } die nötigen { $needed } Gebiete
advice-win-by-target = Auf Sieg spielen ({ $chance }): deine Zielperson { $rival } ausschalten
advice-hold-fortifying = Zug abschließen: Nach dem Verschieben sind keine Angriffe mehr erlaubt
advice-hold-unable = Abwarten: Keine deiner Armeen kann angreifen
advice-hold = Abwarten: Kein Angriff ist die Verluste wert
advice-stop = Hier aufhören: Kein weiterer Angriff ist die Verluste wert
advice-stop-with-card = Hier aufhören: Deine Karte ist dir sicher, und kein weiterer Angriff ist die Verluste wert
advice-eliminate = { $rival } ausschalten ({ $chance }): { $count ->
        [0] ein Gegner weniger
        [one] eine Karte
       *[other] { advice-spelled } Karten
    }
advice-eliminate-and-trade = { $elimination } und sofort { $count ->
        [one] ein Set
       *[other] { advice-spelled } Sets
    } im Wert von { DIGITS($armies) }
advice-eliminate-and-trade-up-to = { $elimination } und sofort { $count ->
        [one] ein Set
       *[other] { advice-spelled } Sets
    } im Wert von bis zu { DIGITS($armies) }
advice-eliminate-in-fog = Alle sichtbaren Gebiete von { $rival } erobern ({ $chance }): Verbirgt der Nebel keine weiteren, { $is_target ->
        [true] ist deine Zielperson ausgeschaltet, und du gewinnst
       *[false] scheidet { $rival } aus
    }
advice-take-capital = { $territory } erobern ({ $chance }): Das ist { $is_own ->
        [true] deine eigene Hauptstadt
       *[false] die Hauptstadt von { $player }
    }
advice-take-paying-capital = { advice-take-capital }, und sie bringt { common-armies } pro Zug
advice-take-continent = { $continent } erobern ({ $chance }): { common-armies } mehr pro Zug
advice-break-continent = { $continent } knacken ({ $chance }): { $rival } verliert den Bonus von { DIGITS($armies) }
advice-enter-continent = In { $continent } einfallen ({ $chance }): Hält { $rival } den ganzen Kontinent, entfällt der Bonus von { DIGITS($armies) }
advice-conquest = { $territory } erobern ({ $chance })
advice-conquests = { advice-conquest }, dann { $territories } ({ $chance_of_all })
advice-advance = { $conquests }: { CAPITALISED($gain) }
advice-gain-card = das bringt eine Karte
advice-gain-card-and = das bringt eine Karte, und { $gain }
advice-gain-mission = du kommst deiner Mission näher
advice-gain-target = du schwächst deine Zielperson { $rival }
advice-gain-share = { $is_team ->
        [true] dein Team hält dann
       *[false] du hältst dann
    } { $held } der { $needed } Gebiete, die zum Sieg nötig sind
advice-gain-continent = { $count ->
        [0] du hältst dann ganz { $continent }
        [one] für { $continent } fehlt dann nur noch ein Gebiet
       *[other] für { $continent } fehlen dann noch { advice-spelled-territories }
    }
advice-gain-income = dein Ertrag steigt um { $armies }
advice-gain-land = du gewinnst an Boden
advice-gain-weaker-rival = du schwächst { $rival }

advice-score = { common-territories }, { $rival } hat { $is_level ->
        [true] ebenfalls { $theirs }, also entscheiden die Armeen
       *[false] { $theirs }
    }
advice-score-of-teams = mit deinem Team { common-territories }, das Team von { $rival } hat { $is_level ->
        [true] ebenso viele, also entscheiden die Armeen
       *[false] { $theirs }
    }
advice-score-in-fog = { $is_team ->
        [true] mit deinem Team { common-territories }
       *[false] { common-territories }
    }; wie viele die Gegner haben, verbirgt der Nebel
advice-last-turn-end = Zug beenden und gewinnen: Es ist der letzte, und du hältst { $score }
advice-last-turn-attack = Auf Sieg spielen ({ $chance }): Es ist der letzte Zug, und du hältst dann { $score }
advice-last-round-hold = { $reason }. Es ist die letzte Runde, und du hältst { $score }
advice-last-round-attack = { $conquests }: Es ist die letzte Runde, und du hältst dann { $score }

advice-share = { $is_all ->
        [true] ganz { $continent }
       *[false] { $held } der { $territories } Gebiete von { $continent }
    }
advice-setup-empty = { $territory } besetzen: { $bonus ->
        [0] Der Kontinent { $continent } ist noch frei
       *[other] Der Kontinent { $continent } ist noch frei und bringt { DIGITS($bonus) } pro Zug für { common-territories }
    }
advice-setup-own = { $territory } besetzen: Du hältst schon { advice-share }
advice-setup-neutral = { $territory } besetzen: Neutrale Armeen halten { advice-share }
advice-setup-rival = { $territory } besetzen: Das bremst den Gegner, denn { $rival } hält { advice-share }
advice-setup-teammate = { $territory } besetzen: Dein Teammitglied { $rival } hält in der Nähe { advice-share }
advice-setup-deploy = { $territory } verstärken: Dort nützen Armeen am meisten, denn du hältst { advice-share }
advice-capital = { $territory } zur Hauptstadt machen: Dort hast du { common-armies }, und { $attackers ->
        [0] noch kann niemand angreifen
        [one] höchstens 1 kann sofort angreifen
       *[other] höchstens { DIGITS($attackers) } können sofort angreifen
    }
advice-deploy-neutral = Die neutrale Armee auf { $territory } setzen: Dort stört sie deinen Gegner am meisten und dich am wenigsten
advice-defend = Mit { common-dice-dative } verteidigen: Jede Armee, die du verlierst, kostet den Angreifer dann { $cost }, mit einem Würfel { $cost_with_one }

advice-task-territory = { $territory } erobern
advice-task-route = Von { $source } nach { $target } vorstoßen
advice-task-continent = { $continent } erobern
advice-task-eliminate = { $rival } ausschalten
advice-task-all-in-sight = Alle sichtbaren Gebiete von { $rival } erobern
advice-answer = { $task } ({ $chance }): { advice-spelled-territories } mit { $defenders ->
        [one] 1 Verteidiger
       *[other] { $defenders } Verteidigern
    }
advice-answer-in-fog = { $task } ({ $chance }): { advice-spelled-territories }, davon { $hidden } außer Sicht
advice-answer-with-placements = { $answer }; setze { $placements }
advice-placement = { DIGITS($armies) } auf { $territory }
advice-failure-not-found = { $task }: Bis zum Abbruch der Suche fand sich kein Weg
advice-failure-impossible = { $task } (0 %): zu wenige Armeen
advice-failure-trench = { $task } (0 %): Frisch eroberte Gebiete können nicht angreifen, daher erreichst du { $territories } nicht
advice-failure-cut-off = { $task } (0 %): Jeder Weg nach { $territories } führt durch Gebiete, die du nicht angreifen darfst

advice-threat = { advice-threat-deed }: { $chance }{ advice-threat-set }{ advice-threat-doubt }
advice-threat-summary = { advice-threat-deed }{ advice-threat-set }{ advice-threat-doubt }
advice-threat-deed = { $rival } { $is_guess ->
        [true] könnte
       *[false] kann
    } { $breaks ->
        [true] { $continent } über { $territory } knacken
       *[false] { $territory } erobern
    }{ $truce_ends ->
        [true] , sobald euer Pakt endet
       *[false] {""}
    }
advice-threat-set = { $set ->
        [possible] {" "}({ $without_set } ohne Set, { $with_set } mit Set; Chance auf ein Set: { $set_chance })
        [certain] { $sets ->
            [one] , mit einem Set auf der Hand
           *[other] , mit { $sets } Sets auf der Hand
        }
       *[irrelevant] {""}
    }
advice-threat-doubt = { $may_be_more ->
        [true] ; vielleicht mehr, denn die Suche wurde abgebrochen
       *[false] {""}
    }{ $portals_move ->
        [true] ; die Portale wandern vorher und sind nicht eingerechnet
       *[false] {""}
    }{ $is_guess ->
        [true] ; was im Nebel liegt, ist geschätzt
       *[false] {""}
    }
advice-no-threats = Keine Grenze ist in einem Zug erreichbar.
advice-no-threats-in-fog = An deinen Grenzen ist keine Gefahr zu erkennen, aber der Nebel kann eine verbergen.

advice-note-cards-unknown = Nicht alle Karten von { $player } sind angegeben. Ein Set wird daher nur eingetauscht, wenn es Pflicht ist, und seine Karten sind dann geraten.
advice-note-mission-unknown = Die Mission von { $player } ist nicht angegeben, daher lässt der Plan sie außer Acht.
advice-note-target-unknown = Die Zielperson von { $player } ist nicht angegeben, daher lässt der Plan sie außer Acht.
advice-note-portals-unknown = Die Portale sind nicht angegeben, ihre Lage ist daher geraten.
advice-note-fog = Die Wahl dieses Plans beruht auf einer Schätzung dessen, was im Nebel liegt.
advice-note-fog-odds = Plan und Chancen beruhen auf einer Schätzung dessen, was im Nebel liegt. Frag erneut, wenn du mehr siehst.
advice-note-fog-ahead = Der Plan führt weiter in den Nebel, nach { $territories }. Frag erneut, sobald du siehst, was dort steht.
advice-note-fog-last-turn = Vielleicht brauchst du mehr, als der Nebel erkennen lässt. Frag nach diesen Angriffen erneut.
advice-note-steady-long-shot = Diese Chancen gelten für Blitze mit ausgeglichenen Würfeln. Einzelne Würfe bleiben fair, was bei Chancen unter 50 % günstiger ist.
advice-note-offer-declined = Lass das Paktangebot von { $other } verfallen: { $attacks ->
        [true] Der Plan sieht dort einen Angriff vor.
       *[false] Freie Hand zu haben ist mehr wert.
    }
advice-note-set-kept = Ein Set ließe sich schon eintauschen, aber der Plan hebt es für später auf.
advice-note-possible-trade = Scheidet dabei jemand aus, können die erbeuteten Karten einen Tausch erzwingen. Frag dann erneut.
advice-note-forced-trade = Die erbeuteten Karten erzwingen einen Tausch. Frag erneut, sobald du sie kennst.
advice-note-cut-short = Die Suche wurde abgebrochen: Die Chancen sind exakt, aber vielleicht gibt es einen besseren Weg.

advice-game-over = die Partie ist vorbei
advice-not-playing = der Coach braucht die Sicht eines Spielers, der noch im Spiel ist
advice-not-to-move = { $player } ist nicht dran: { $duty }
advice-not-attacking = jetzt ist kein Angriff möglich: { $duty }
advice-borders-unsettled = die Grenzen stehen noch nicht fest: { $duty }
advice-rival-is-asker = { $player } stellt die Frage selbst; nenne einen Gegner
advice-duty-in-fog = { $player } ist am Zug
advice-rival-is-teammate = { $other } und { $player } sind im selben Team; nenne einen Gegner
advice-rival-under-truce = { $player } darf { $rival } wegen eines Pakts nicht angreifen
advice-rival-unseen = { $player } sieht kein Gebiet von { $rival }
advice-rival-is-out = { $rival } ist ausgeschieden
advice-territory-held = { $player } hält { $territory } bereits
advice-territory-frozen = das Gebiet { $territory } ist vereist und für alle gesperrt
advice-territory-of-teammate = { $player } kann { $territory } nicht angreifen: Das Gebiet gehört dem Teammitglied { $owner }
advice-territory-of-truce = { $owner } hält { $territory } und hat einen Pakt mit { $player }
advice-source-in-fog = das Gebiet { $source } liegt im Nebel und gehört nicht { $player }
advice-source-in-trench = das Gebiet { $source } wurde in diesem Zug erobert und kann erst im nächsten angreifen
advice-continent-held = { $player } hält { $continent } bereits
advice-not-held = das Gebiet { $source } gehört { $owner }, nicht { $player }
advice-no-route = jeder Weg von { $source } nach { $target } führt durch Gebiete, die { $player } selbst hält
advice-no-route-past-friends = jeder Weg von { $source } nach { $target } führt durch Gebiete, die { $player } nicht angreifen darf
advice-no-route-in-trench = { $source } und { $target } sind nicht benachbart, und frisch eroberte Gebiete können nicht angreifen
advice-too-many-conquests = der Coach plant höchstens { $most } Eroberungen, nicht { $conquests }
advice-too-many-armies = der Coach rechnet mit höchstens { $most } Armeen pro Gebiet, samt den noch zu setzenden und dem nächsten Set; hier sind es { $armies }
advice-question-lacks = zur Frage '{ $question }' fehlt '{ $field }'
advice-hints-off = An diesem Tisch gibt es keine Tipps
advice-position-is-record = das ist das Protokoll einer ganzen Partie; du kannst es zur Auswertung öffnen
