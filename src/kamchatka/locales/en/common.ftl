### Pieces that messages of every kind use.

common-verbatim = { $text }
common-sentence = { CAPITALISED($text) }
common-list = { $most } { $word ->
        [or] or
       *[and] and
    } { $last }
common-first-few = { $more ->
        [0] { $names }
       *[other] { $names } and { $more } more
    }
common-armies = { $armies ->
        [one] 1 army
       *[other] { $armies } armies
    }
common-dice = { $dice ->
        [one] 1 die
       *[other] { $dice } dice
    }
common-cards = { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    }
common-territories = { $territories ->
        [one] 1 territory
       *[other] { $territories } territories
    }
common-line = line { DIGITS($line) }
common-neutral-army = the neutral army
