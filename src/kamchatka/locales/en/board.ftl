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
board-unclaimed = unclaimed
board-choosable = can be chosen
board-borders = Borders { $territories }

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
