### What happens in a game. The parameters are the event's fields. $known is false where the one
### that may be missing, such as a secret card, is missing.

event-claimed = { $player } claims { $territory }
event-placed = { $neutral ->
        [true] { $player } places a neutral army on { $territory }
       *[false] { $player } places { common-armies } on { $territory }
    }
event-capital-named = { $known ->
        [true] { $player } names a capital: { $territory }
       *[false] { $player } names a capital
    }
event-capital = { $territory } ({ $player })
event-capitals-revealed = The capitals are { $capitals }
event-rolled-for-first = { $player } wins the roll to start ({ $rolls })
event-turn-started = { $income ->
        [one] Round { $round }: { $player } receives 1 army
       *[other] Round { $round }: { $player } receives { $income } armies
    }
event-traded = { $known ->
        [true] { $player } trades { $cards } for { $armies } armies, and 2 more on { $bonus }
       *[false] { $player } trades { $cards } for { $armies } armies
    }
event-attack-declared = { $blitz ->
        [true] { $player } declares a blitz on { $target } from { $source }
       *[false] { $player } declares an attack on { $target } from { $source }
    }
event-loss = { $owner } loses { $armies }
event-fought = { $rolls ->
        [one] { $player } attacks { $target } from { $source } ({ $dice }): { $losses }
       *[other] { $player } attacks { $target } from { $source } ({ $rolls } rolls): { $losses }
    }
event-conquered = { $player } takes { $territory } from { $defender }
event-eliminated = { $cards ->
        [0] { $by } eliminates { $player }
       *[other] { $known ->
            [true] { $by } eliminates { $player } and takes { common-cards }: { $taken }
           *[false] { $by } eliminates { $player } and takes { common-cards }
        }
    }
event-occupied = { $player } moves { common-armies } into { $target }
event-fortified = { $player } fortifies { $target } with { common-armies } from { $source }
event-reshuffled = The discards are shuffled into a new deck
event-card-drawn = { $known ->
        [true] { $player } draws a card: { $card }
       *[false] { $player } draws a card
    }
event-turn-ended = { $player } ends the turn
event-resigned = { $player } resigns
event-defence-changed = { $player }'s standing order is now '{ $order }'
event-noted = { $entry ->
        [takeover] A bot takes over from { $player }
        [return] { $player } takes the seat back
        [timeout] { $player } is out of time, and a bot finishes the turn
       *[agreed] { $player } is the last to agree to a draw
    }
event-game-over = { $count ->
        [one] { $winners } wins
       *[other] { $winners } share the win
    } { $ending ->
        [mission] by completing a mission
        [capitals] by holding the capitals
        [round-limit] at the round limit
        [agreement] in a draw by agreement
       *[last-player] as the last player left
    }
