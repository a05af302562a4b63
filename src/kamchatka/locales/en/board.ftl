### The board in the browser.

board-zoom-in = Zoom in
board-zoom-out = Zoom out
board-whole = Whole board
board-neutral = Neutral
board-capital = { $player }'s capital
board-piece-infantry = infantry
board-piece-cavalry = cavalry
board-piece-artillery = artillery

## For screen readers. What is said of a territory follows its name, with commas between.

board-keys = Board. Arrow keys move between territories, and N to the next you can choose.
board-held = { $player ->
        [neutral] neutral
       *[other] { $player }
    }, { common-armies }
board-owner = { $player ->
        [neutral] neutral
       *[other] { $player }
    }
board-unclaimed = unclaimed
board-fallen = { $isLost ->
        [true] taken from you since your last turn, with { common-armies }
       *[false] lost { common-armies } since your last turn
    }
board-choosable = can be chosen
board-borders = Borders { $territories }
board-borders-and-portals = Borders { $territories }. Its portal leads to { $portals }. J jumps to the next portal.

## What the variants say of a territory, to screen readers and on its card.

board-team = team { $letter }
board-truce = in a truce with you
board-frozen = frozen
board-portal = portal
board-taken = taken this turn, so cannot attack
board-in-fog = in the fog
board-last-seen = in the fog, last seen { $round ->
        [0] in the setup
       *[other] in round { $round }
    }: { $held }

## When a territory was last seen, on a tag with room for three letters. Round 0 is the setup.

board-seen-tag = R{ $round }

## A plan's tags, which have room for a few letters.

board-plan-in = { $armies } in
board-plan-failed = failed
board-plan-step = { $kind ->
        [claim] claim
        [capital] capital
        [defend] defend
        [fortify] fortify
        [occupy] occupy
        [trade] trade
       *[other] { $kind }
    }
