### The coach's plans, answers and threats. A `$chance` is a percentage, such as "45%" or ">99%".

## Counts, in words up to ten

# A count before a noun. Where the noun's gender would matter, write digits: { $count }.
advice-spelled = { $count ->
        [0] no
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
       *[other] { $count }
    }
advice-spelled-territories = { $count ->
        [one] one territory
       *[other] { advice-spelled } territories
    }

## The steps of a plan

advice-step-claim = Claim { $territory }
advice-step-capital = Make { $territory } your capital
advice-step-place = Place { common-armies } on { $territory }
advice-step-place-neutral = Place a neutral army on { $territory }
# $cards are the names of the three cards.
advice-step-trade = Trade { $cards } for { common-armies }
advice-step-trade-with-bonus = { advice-step-trade }, and { $bonus } more on { $territory }
# $bonuses is a list of the next message.
advice-step-trade-with-bonuses = { advice-step-trade }, with { $bonuses }
advice-bonus = { $bonus } more on { $territory }
advice-step-defend = Defend with { common-dice }
advice-step-occupy = Move { common-armies } into { $target }
advice-step-fortify = Fortify { $target } with { common-armies } from { $source }
advice-step-fortify-all = Fortify { $target } with all you can from { $source }
advice-step-fortify-half = Fortify { $target } with half of the armies from { $source }
# $step places or fortifies.
advice-step-for-teammate = { $step }, for { $teammate }
advice-truce-turns = { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }
advice-step-offer = Offer { $other } a truce for { advice-truce-turns }
advice-step-accept = Accept { $other }'s truce for { advice-truce-turns }
advice-step-suppose = { $is_seen ->
        [true] Suppose that { $rival } places their new armies on { $territory }
       *[false] Suppose that { $rival } has armies ready on { $territory }, in the fog
    }
# In place of a number of defenders, and of a chance, that the fog leaves to a guess.
advice-unseen = unseen
advice-perhaps = perhaps { $chance }
advice-step-end = End the turn
# An attack that only weakens the target, before the main one.
advice-step-wear-down = Wear { $target } ({ $defenders }) down from { $source }, to the last army
# $is_later: the source has to be conquered first.
advice-step-attack = Attack { $target } ({ $defenders }) from { $source }: { $is_later ->
        [true] { $chance } to get this far
       *[false] { $chance }
    }
advice-step-stop = Stop if down to { DIGITS($armies) }
advice-step-move-all = Move in all you can
advice-step-move-fewest = Move in the fewest
advice-step-move-some = Split: with { DIGITS($left) } left, move in { DIGITS($armies) }
advice-sentences = { $first }. { $second }

## The reason for a turn

advice-win-by-occupying = Move in, and the game is yours
advice-win-by-ending = End the turn: you already hold all that it takes to win
advice-win-by-territories = Go for the win ({ $chance }): take the last of your rivals' territories
advice-win-by-mission = Go for the win ({ $chance }): your mission is to { $mission }
advice-win-by-capitals = Go for the win ({ $chance }): take the capitals
advice-win-by-share = Go for the win ({ $chance }): { $is_team ->
        [true] your team then holds
       *[false] you then hold
    } the { $needed } territories that it takes
advice-win-by-target = Go for the win ({ $chance }): take out { $rival }, your target
advice-hold-fortifying = Finish the turn: there is no attacking once you have fortified
advice-hold-unable = Hold: no army of yours can attack
# To hold is here not to attack.
advice-hold = Hold: no attack is worth what it would cost
advice-stop = Stop here: no further attack is worth what it would cost
advice-stop-with-card = Stop here: you have earned your card, and no further attack is worth what it would cost
# To take a player out is to eliminate them. The cards are theirs, which one captures.
advice-eliminate = Take out { $rival } ({ $chance }): { $count ->
        [0] one rival fewer
        [one] one card
       *[other] { advice-spelled } cards
    }
# $elimination is the message above, and $count the sets that the captured cards force.
advice-eliminate-and-trade = { $elimination }, and { $count ->
        [one] a set
       *[other] { advice-spelled } sets
    } worth { DIGITS($armies) } at once
advice-eliminate-and-trade-up-to = { $elimination }, and { $count ->
        [one] a set
       *[other] { advice-spelled } sets
    } worth up to { DIGITS($armies) } at once
advice-eliminate-in-fog = Take all that you see of { $rival } ({ $chance }): if the fog hides no more, that { $is_target ->
        [true] takes out your target, and wins
       *[false] takes them out
    }
advice-take-capital = Take { $territory } ({ $chance }): it is { $is_own ->
        [true] your own
       *[false] { $player }'s
    } capital
advice-take-paying-capital = { advice-take-capital }, and pays { common-armies } each turn
advice-take-continent = Take { $continent } ({ $chance }): { common-armies } more each turn
# To break a continent is to take one territory of it, so that its holder loses the bonus.
advice-break-continent = Break { $continent } ({ $chance }): { $rival } loses the bonus of { DIGITS($armies) }
advice-enter-continent = Break into { $continent } ({ $chance }): if { $rival } holds all of it, they lose the bonus of { DIGITS($armies) }
advice-conquest = Take { $territory } ({ $chance })
advice-conquests = { advice-conquest }, then { $territories } ({ $chance_of_all })
# $conquests is one of the two messages above, and $gain one of the advice-gain messages.
advice-advance = { $conquests }: { $gain }
advice-gain-card = it earns a card
advice-gain-card-and = it earns a card, and { $gain }
advice-gain-mission = your mission comes nearer
advice-gain-target = it weakens { $rival }, your target
advice-gain-share = { $is_team ->
        [true] your team then holds
       *[false] you then hold
    } { $held } of the { $needed } territories that win
advice-gain-continent = { $count ->
        [0] { $continent } is then yours
       *[other] { $continent } is then { advice-spelled-territories } away
    }
advice-gain-income = your income rises by { $armies }
advice-gain-land = you gain ground
advice-gain-weaker-rival = it weakens { $rival }

## The last round before a round limit. A `$score` is one of the first three.

advice-score = { common-territories } to { $rival }'s { $is_level ->
        [true] { $theirs }, so armies decide
       *[false] { $theirs }
    }
advice-score-of-teams = { common-territories } as a team, to { $is_level ->
        [true] as many for { $rival }'s, so armies decide
       *[false] { $theirs } for { $rival }'s
    }
advice-score-in-fog = { $is_team ->
        [true] { common-territories } as a team
       *[false] { common-territories }
    }; the fog hides how many your rivals hold
advice-last-turn-end = End the turn and win: this is the last one, and you hold { $score }
advice-last-turn-attack = Go for the win ({ $chance }): this is the last turn, and you then hold { $score }
advice-last-round-hold = { $reason }. This is the last round, and you hold { $score }
advice-last-round-attack = { $conquests }: this is the last round, and you then hold { $score }

## The reason for a move of the setup, or for a defence

advice-share = { $is_all ->
        [true] all of { $continent }
       *[false] { $held } of the { $territories } territories of { $continent }
    }
advice-setup-empty = Claim { $territory }: { $bonus ->
        [0] { $continent } is still empty
       *[other] { $continent } is still empty, and pays { DIGITS($bonus) } a turn for { common-territories }
    }
advice-setup-own = Claim { $territory }: you already hold { advice-share }
advice-setup-neutral = Claim { $territory }: neutral armies hold { advice-share }
advice-setup-rival = Claim { $territory }: it hinders { $rival }, who holds { advice-share }
advice-setup-teammate = Claim { $territory }: it is near your teammate { $rival }, who holds { advice-share }
advice-setup-deploy = Build up on { $territory }: armies are worth most there, where you hold { advice-share }
advice-capital = Make { $territory } your capital: it has { common-armies }, and { $attackers ->
        [0] none can attack it yet
       *[other] at most { DIGITS($attackers) } can attack it at once
    }
advice-deploy-neutral = Put the neutral army on { $territory }: there it hinders your rival most, and you least
advice-defend = Defend with { common-dice }: each army that you lose then costs the attacker { $cost }, against { $cost_with_one } with one die

## Answers to questions. A `$task` is one of the first five.

advice-task-territory = Take { $territory }
advice-task-route = Go from { $source } to { $target }
advice-task-continent = Take { $continent }
advice-task-eliminate = Take out { $rival }
advice-task-all-in-sight = Take all that you see of { $rival }
advice-answer = { $task } ({ $chance }): { advice-spelled-territories } with { $defenders ->
        [one] 1 defender
       *[other] { $defenders } defenders
    }
advice-answer-in-fog = { $task } ({ $chance }): { advice-spelled-territories }, with { $hidden } out of sight
advice-answer-with-placements = { $answer }; place { $placements }
advice-placement = { DIGITS($armies) } on { $territory }
advice-failure-not-found = { $task }: no way was found before the search was cut short
advice-failure-impossible = { $task } (0%): too few armies
advice-failure-trench = { $task } (0%): what is taken in this turn cannot attack, so { $territories } cannot be reached
advice-failure-cut-off = { $task } (0%): every way to { $territories } leads through land that you may not attack

## Threats

# The pieces after the deed bring their own space or punctuation, or are empty.
advice-threat = { advice-threat-deed }: { $chance }{ advice-threat-set }{ advice-threat-doubt }
# The same, for where the chance is shown beside it.
advice-threat-summary = { advice-threat-deed }{ advice-threat-set }{ advice-threat-doubt }
advice-threat-deed = { $breaks ->
        [true] { $is_guess ->
            [true] { $rival } might break { $continent } at { $territory }
           *[false] { $rival } can break { $continent } at { $territory }
        }
       *[false] { $is_guess ->
            [true] { $rival } might take { $territory }
           *[false] { $rival } can take { $territory }
        }
    }{ $truce_ends ->
        [true] {" "}once your truce ends
       *[false] {""}
    }
# Whether the rival holds a set of cards, where that matters.
advice-threat-set = { $set ->
        [possible] {" "}({ $without_set } without a set; { $with_set } with one, which is { $set_chance } likely)
        [certain] { $sets ->
            [one] , with a set to trade
           *[other] , with { $sets } sets to trade
        }
       *[irrelevant] {""}
    }
advice-threat-doubt = { $may_be_more ->
        [true] ; perhaps more, as the search was cut short
       *[false] {""}
    }{ $portals_move ->
        [true] ; the portals move first, and are not counted
       *[false] {""}
    }{ $is_guess ->
        [true] ; this rests on a guess at what the fog hides
       *[false] {""}
    }
advice-no-threats = No border can be reached in one turn.
advice-no-threats-in-fog = No threat to your borders was found, but the fog may hide one.

## Notes under a plan

advice-note-cards-unknown = { $player }'s cards are not all given, so a set is traded only where that is forced, and then its cards are a guess.
advice-note-mission-unknown = { $player }'s mission is not given, so the plan takes no account of it.
advice-note-target-unknown = { $player }'s target is not given, so the plan takes no account of it.
advice-note-portals-unknown = The portals are not given, so where they are is a guess.
advice-note-fog = The choice of this plan rests on a guess at what the fog hides.
advice-note-fog-odds = This plan and its odds rest on a guess at what the fog hides: ask again as you see more.
advice-note-fog-ahead = The plan heads on for { $territories }, in the fog: ask again once you see what is there.
advice-note-fog-last-turn = The fog may hide that you need more: ask again after these attacks.
advice-note-steady-long-shot = These are the odds of blitzes with steady dice. Single rolls stay fair, which is better for an attack with less than even odds.
advice-note-offer-declined = Let { $other }'s offer of a truce lapse: { $attacks ->
        [true] the plan attacks them.
       *[false] it is worth less than a free hand.
    }
advice-note-set-kept = A set could be traded now, but the plan keeps it for later.
advice-note-possible-trade = If that takes a player out, the captured cards may force a trade: ask again then.
advice-note-forced-trade = The captured cards force a trade: ask again once you have seen them.
advice-note-cut-short = The search was cut short: these odds are exact, but a better way may exist.

## Refusals. A `$duty` is what the game is waiting for, such as "Ann must first place 3 armies".

advice-game-over = the game is over
advice-not-playing = the coach needs the view of a player who is in the game
advice-not-to-move = it is not { $player }'s move: { $duty }
advice-not-attacking = it is no time to attack: { $duty }
advice-borders-unsettled = the borders are not settled yet: { $duty }
advice-rival-is-asker = { $player } is the player who asks; name a rival
advice-duty-in-fog = it is { $player }'s turn
advice-rival-is-teammate = { $other } is { $player }'s teammate; name a rival
advice-rival-under-truce = { $player } has a truce with { $rival }, and cannot attack them
advice-rival-unseen = { $player } sees none of { $rival }'s territories
advice-rival-is-out = { $rival } is out of the game
advice-territory-held = { $territory } belongs to { $player } already
advice-territory-frozen = { $territory } is frozen, and nobody can enter it
advice-territory-of-teammate = { $territory } belongs to { $player }'s teammate { $owner }, and cannot be attacked
advice-territory-of-truce = { $territory } belongs to { $owner }, with whom { $player } has a truce
advice-source-in-fog = { $source } is in the fog, and not { $player }'s
advice-source-in-trench = { $source } was taken in this turn, and cannot attack until the next
advice-continent-held = { $player } holds { $continent } already
advice-not-held = { $source } belongs to { $owner }, not to { $player }
advice-no-route = no attack leads from { $source } to { $target } except through { $player }'s own territories
advice-no-route-past-friends = no attack leads from { $source } to { $target } except through territories that { $player } may not attack
advice-no-route-in-trench = { $source } does not border { $target }, and what is taken in this turn cannot attack
advice-too-many-conquests = the coach plans up to { $most } conquests, not { $conquests }
advice-too-many-armies = the coach works with up to { $most } armies on a territory, counting those to place and the next set; here that comes to { $armies }
advice-question-lacks = the question '{ $question }' needs a '{ $field }'
advice-hints-off = Hints are off at this table
advice-position-is-record = this is the record of a whole game, which can be opened for review
