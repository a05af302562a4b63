advice-spelled = { $count ->
        [0] zéro
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
       *[other] { $count }
    }
advice-spelled-territories = { $count ->
        [one] { advice-spelled } territoire
       *[other] { advice-spelled } territoires
    }

advice-step-claim = Revendiquer { $territory }
advice-step-capital = Choisir { $territory } pour capitale
advice-step-place = Placer { common-armies } sur { $territory }
advice-step-place-neutral = Placer une armée neutre sur { $territory }
advice-step-trade = Échanger { $cards } contre { common-armies }
advice-step-trade-with-bonus = { advice-step-trade }, plus { $bonus } sur { $territory }
advice-step-trade-with-bonuses = { advice-step-trade }, avec { $bonuses }
advice-bonus = { $bonus } de plus sur { $territory }
advice-step-defend = Défendre avec { common-dice }
advice-step-occupy = Avancer { common-armies } sur { $target }
advice-step-fortify = Déplacer { common-armies } depuis { $source } vers { $target }
advice-step-fortify-all = Déplacer le maximum d’armées depuis { $source } vers { $target }
advice-step-fortify-half = Déplacer la moitié des armées depuis { $source } vers { $target }
advice-step-for-teammate = { $step }, pour { $teammate }
advice-truce-turns = { common-turns }
advice-step-offer = Proposer à { $other } une trêve { common-de-turns }
advice-step-accept = Accepter la trêve { common-de-other } pour { advice-truce-turns }
advice-step-suppose = { $is_seen ->
        [true] Hypothèse : { $rival } place ses renforts sur { $territory }
       *[false] Hypothèse : { $rival } a massé des armées sur { $territory }, dans le brouillard
    }
advice-unseen = effectif caché
advice-perhaps = peut-être { $chance }
advice-step-end = Finir le tour
advice-step-wear-down = Affaiblir { $target } ({ $defenders }) depuis { $source }, jusqu’à la dernière armée
advice-step-attack = Attaquer { $target } ({ $defenders }) depuis { $source } : { $is_later ->
        [true] { $chance } d’arriver jusque-là
       *[false] { $chance }
    }
advice-step-stop = S’arrêter s’il n’en reste que { DIGITS($armies) }
advice-step-move-all = Avancer le maximum
advice-step-move-fewest = Avancer le minimum
advice-step-move-some = Diviser la pile : s’il en reste { DIGITS($left) }, en avancer { DIGITS($armies) }
advice-sentences = { $first }. { $second }

advice-win-by-occupying = Avancez, et la partie est à vous
advice-win-by-ending = Finir le tour : vous avez déjà tout ce qu’il faut pour gagner
advice-win-by-territories = Jouer la victoire ({ $chance }) : prendre les derniers territoires adverses
advice-win-by-mission = Jouer la victoire ({ $chance }) : votre mission consiste à { $mission }
advice-win-by-capitals = Jouer la victoire ({ $chance }) : prendre les capitales
advice-win-by-share = Jouer la victoire ({ $chance }) : { $is_team ->
        [true] votre équipe aura
       *[false] vous aurez
    } les { $needed } territoires requis
advice-win-by-target = Jouer la victoire ({ $chance }) : éliminer { $rival }, votre cible
advice-hold-fortifying = Finir le tour : on n’attaque plus après une manœuvre
advice-hold-unable = Temporiser : aucune de vos armées ne peut attaquer
advice-hold = Temporiser : aucune attaque ne vaut ce qu’elle coûterait
advice-stop = S’en tenir là : plus aucune attaque ne vaut ce qu’elle coûterait
advice-stop-with-card = S’en tenir là : votre carte est acquise, et plus aucune attaque ne vaut ce qu’elle coûterait
advice-eliminate = Éliminer { $rival } ({ $chance }) : { $count ->
        [0] un adversaire de moins
        [one] une carte à prendre
       *[other] { advice-spelled } cartes à prendre
    }
advice-eliminate-and-trade = { $elimination }, et aussitôt { $count ->
        [one] une combinaison
       *[other] { advice-spelled } combinaisons
    } valant { DIGITS($armies) } armées
advice-eliminate-and-trade-up-to = { $elimination }, et aussitôt { $count ->
        [one] une combinaison
       *[other] { advice-spelled } combinaisons
    } valant jusqu’à { DIGITS($armies) } armées
advice-eliminate-in-fog = Prendre tous les territoires visibles { common-de-rival } ({ $chance }) : si le brouillard n’en cache pas d’autres, { $is_target ->
        [true] votre cible est éliminée et vous gagnez
       *[false] c’est l’élimination
    }
advice-take-capital = Prendre { $territory } ({ $chance }) : c’est { $is_own ->
        [true] votre propre capitale
       *[false] la capitale { common-de-player }
    }
advice-take-paying-capital = { advice-take-capital }, qui rapporte { common-armies } par tour
advice-take-continent = Conquérir le continent { $continent } ({ $chance }) : { common-armies } de plus par tour
advice-break-continent = Briser le continent { $continent } ({ $chance }) : { $rival } perd son bonus de { DIGITS($armies) }
advice-enter-continent = Entamer le continent { $continent } ({ $chance }) : si { $rival } le tient en entier, son bonus de { DIGITS($armies) } disparaît
advice-conquest = Prendre { $territory } ({ $chance })
advice-conquests = { advice-conquest }, puis { $territories } ({ $chance_of_all })
advice-advance = { $conquests } : { $gain }
advice-gain-card = vous gagnez une carte
advice-gain-card-and = vous gagnez une carte, et { $gain }
advice-gain-mission = votre mission progresse
advice-gain-target = cela affaiblit { $rival }, votre cible
advice-gain-share = { $is_team ->
        [true] votre équipe aura
       *[false] vous aurez
    } { $held } des { $needed } territoires requis pour gagner
advice-gain-continent = { $count ->
        [0] le continent { $continent } sera à vous
       *[other] vous serez à { advice-spelled-territories } de tenir le continent { $continent }
    }
advice-gain-income = vos renforts augmentent de { $armies }
advice-gain-land = votre domaine s’étend
advice-gain-weaker-rival = cela affaiblit { $rival }

advice-score = { common-territories } contre { $theirs } pour { $rival }{ $is_level ->
        [true] , si bien que les armées vous départagent
       *[false] {""}
    }
advice-score-of-teams = { common-territories } en équipe, { $is_level ->
        [true] autant que l’équipe { common-de-rival }, si bien que les armées vous départagent
       *[false] contre { $theirs } pour l’équipe { common-de-rival }
    }
advice-score-in-fog = { $is_team ->
        [true] { common-territories } en équipe
       *[false] { common-territories }
    } ; le brouillard cache le total de vos adversaires
advice-last-turn-end = Finir le tour et gagner : c’est le dernier, et vous avez { $score }
advice-last-turn-attack = Jouer la victoire ({ $chance }) : c’est le dernier tour, et vous aurez { $score }
advice-last-round-hold = { $reason }. C’est la dernière manche, et vous avez { $score }
advice-last-round-attack = { $conquests } : c’est la dernière manche, et vous aurez { $score }

advice-share = { $is_all ->
        [true] tout le continent { $continent }
       *[false] { $held } des { $territories } territoires du continent { $continent }
    }
advice-setup-empty = Revendiquer { $territory } : { $bonus ->
        [0] le continent { $continent } est encore vide
       *[other] le continent { $continent } est encore vide, et rapporte { DIGITS($bonus) } par tour pour { common-territories }
    }
advice-setup-own = Revendiquer { $territory } : vous tenez déjà { advice-share }
advice-setup-neutral = Revendiquer { $territory } : les armées neutres tiennent { advice-share }
advice-setup-rival = Revendiquer { $territory } : cela gêne { $rival }, qui tient { advice-share }
advice-setup-teammate = Revendiquer { $territory } : c’est près de votre partenaire { $rival }, qui tient { advice-share }
advice-setup-deploy = Renforcer { $territory } : c’est là que vos armées servent le mieux, car vous tenez { advice-share }
advice-capital = Choisir { $territory } pour capitale : vous y avez { common-armies }, et { $attackers ->
        [0] personne ne peut encore l’attaquer
        [one] une seule armée peut l’attaquer dans l’immédiat
       *[other] { DIGITS($attackers) } au plus peuvent l’attaquer dans l’immédiat
    }
advice-deploy-neutral = Placer l’armée neutre sur { $territory } : c’est là qu’elle gêne le plus votre adversaire, et vous le moins
advice-defend = Défendre avec { common-dice } : chaque armée perdue en coûte alors { $cost } à l’attaquant, contre { $cost_with_one } avec un seul dé

advice-task-territory = Prendre { $territory }
advice-task-route = Atteindre { $target } depuis { $source }
advice-task-continent = Conquérir le continent { $continent }
advice-task-eliminate = Éliminer { $rival }
advice-task-all-in-sight = Prendre tous les territoires visibles { common-de-rival }
advice-answer = { $task } ({ $chance }) : { advice-spelled-territories } et { $defenders ->
        [one] { $defenders } défenseur
       *[other] { $defenders } défenseurs
    }
advice-answer-in-fog = { $task } ({ $chance }) : { advice-spelled-territories }, dont { $hidden } hors de vue
advice-answer-with-placements = { $answer } ; placer { $placements }
advice-placement = { DIGITS($armies) } sur { $territory }
advice-failure-not-found = { $task } : la recherche a été écourtée avant de trouver un chemin
advice-failure-impossible = { $task } (0 %) : trop peu d’armées
advice-failure-trench = { $task } (0 %) : un territoire pris ce tour-ci ne peut pas attaquer, donc impossible d’atteindre { $territories }
advice-failure-cut-off = { $task } (0 %) : tous les chemins vers { $territories } passent par des territoires que vous ne pouvez pas attaquer

advice-threat = { advice-threat-deed } : { $chance }{ advice-threat-set }{ advice-threat-doubt }
advice-threat-summary = { advice-threat-deed }{ advice-threat-set }{ advice-threat-doubt }
advice-threat-deed = { $rival } { $is_guess ->
        [true] pourrait
       *[false] peut
    } { $breaks ->
        [true] briser le continent { $continent } en prenant { $territory }
       *[false] prendre { $territory }
    }{ $truce_ends ->
        [true] {" "}dès la fin de votre trêve
       *[false] {""}
    }
advice-threat-set = { $set ->
        [possible] {" "}({ $without_set } sans combinaison ; { $with_set } avec, ce qui a { $set_chance } de chances d’être le cas)
        [certain] { $sets ->
            [one] , avec une combinaison à échanger
           *[other] , avec { $sets } combinaisons à échanger
        }
       *[irrelevant] {""}
    }
advice-threat-doubt = { $may_be_more ->
        [true] {"\u00A0"}; peut-être plus, la recherche ayant été écourtée
       *[false] {""}
    }{ $portals_move ->
        [true] {"\u00A0"}; les portails, qui bougent d’ici là, ne sont pas comptés
       *[false] {""}
    }{ $is_guess ->
        [true] {"\u00A0"}; c’est une estimation, à cause du brouillard
       *[false] {""}
    }
advice-no-threats = Aucune de vos frontières ne peut être atteinte en un tour.
advice-no-threats-in-fog = Aucune menace en vue à vos frontières, mais le brouillard peut en cacher une.

advice-note-cards-unknown = Les cartes { common-de-player } ne sont pas toutes indiquées : le plan n’échange une combinaison que s’il le faut, et en suppose alors les cartes.
advice-note-mission-unknown = La mission { common-de-player } n’est pas indiquée : le plan n’en tient pas compte.
advice-note-target-unknown = La cible { common-de-player } n’est pas indiquée : le plan n’en tient pas compte.
advice-note-portals-unknown = Les portails ne sont pas indiqués : leur emplacement est supposé.
advice-note-fog = Le choix de ce plan repose sur une estimation de ce que cache le brouillard.
advice-note-fog-odds = Ce plan et ses probabilités reposent sur une estimation de ce que cache le brouillard : redemandez quand vous en verrez plus.
advice-note-fog-ahead = Le plan se poursuit vers { $territories }, dans le brouillard : redemandez quand vous verrez ce qui s’y trouve.
advice-note-fog-last-turn = Avec le brouillard, cela peut ne pas suffire : redemandez après ces attaques.
advice-note-steady-long-shot = Ces probabilités valent pour des blitz aux dés lissés. Les lancers simples restent normaux, ce qui avantage une attaque à moins d’une chance sur deux.
advice-note-offer-declined = Laissez expirer l’offre de trêve { common-de-other } : { $attacks ->
        [true] le plan attaque ses territoires.
       *[false] mieux vaut garder les mains libres.
    }
advice-note-set-kept = Une combinaison pourrait déjà être échangée, mais le plan la garde pour plus tard.
advice-note-possible-trade = Si cela élimine un joueur, les cartes prises peuvent imposer un échange : redemandez alors.
advice-note-forced-trade = Les cartes prises imposent un échange : redemandez quand vous les aurez vues.
advice-note-cut-short = La recherche a été écourtée : ces probabilités sont exactes, mais il existe peut-être mieux.

advice-game-over = la partie est terminée
advice-not-playing = le coach a besoin du point de vue d’un joueur encore en jeu
advice-not-to-move = ce n’est pas à { $player } de jouer : { $duty }
advice-not-attacking = ce n’est pas le moment d’attaquer : { $duty }
advice-borders-unsettled = les frontières ne sont pas encore fixées : { $duty }
advice-rival-is-asker = c’est { $player } qui pose la question ; désignez un adversaire
advice-duty-in-fog = c’est le tour { common-de-player }
advice-rival-is-teammate = { $other } fait équipe avec { $player } ; désignez un adversaire
advice-rival-under-truce = { $player } a conclu une trêve avec { $rival }, et ne peut pas l’attaquer
advice-rival-unseen = { $player } ne voit aucun territoire { common-de-rival }
advice-rival-is-out = { $rival } n’est plus en jeu
advice-territory-held = { $player } tient déjà { $territory }
advice-territory-frozen = le territoire { $territory } est gelé, et nul ne peut y entrer
advice-territory-of-teammate = impossible d’attaquer { $territory } : ce territoire est à { $owner }, partenaire { common-de-player }
advice-territory-of-truce = le territoire { $territory } est à { $owner }, avec qui { $player } a conclu une trêve
advice-source-in-fog = le territoire { $source } est dans le brouillard, et n’est pas à { $player }
advice-source-in-trench = le territoire { $source } vient d’être pris, et ne peut pas attaquer avant le prochain tour
advice-continent-held = { $player } tient déjà le continent { $continent }
advice-not-held = le territoire { $source } est à { $owner }, pas à { $player }
advice-no-route = impossible d’atteindre { $target } depuis { $source } sans traverser les propres territoires { common-de-player }
advice-no-route-past-friends = impossible d’atteindre { $target } depuis { $source } sans traverser des territoires où { $player } ne peut pas attaquer
advice-no-route-in-trench = { $source } et { $target } ne se touchent pas, et un territoire pris ce tour-ci ne peut pas attaquer
advice-too-many-conquests = le coach prévoit jusqu’à { $most } conquêtes, pas { $conquests }
advice-too-many-armies = le coach gère jusqu’à { $most } armées par territoire, renforts et prochaine combinaison compris ; il y en a ici { $armies }
advice-question-lacks = la question « { $question } » demande un champ « { $field } »
advice-hints-off = Les conseils sont désactivés à cette table
advice-position-is-record = ceci est le relevé d’une partie entière : ouvrez-le pour en voir le bilan
