### How to play. $options are the sentences of option.ftl for the options in force.

rules-house-rules = House rules
rules-winning-title = Winning
rules-goal = { $goal ->
        [mission] The last player left also wins.
        [capital] Hold every capital, your own included.
       *[world] Take all your rivals' territories, and be the last player left.
    }
rules-neutral = The neutral army only defends, and you need not defeat it.
rules-screen-title = The screen
# The parameters are icons.
rules-screen = The number on a territory is its armies, and its colour and shape say whose it is. Beside each player are their territories { $territories }, armies { $armies } and cards { $cards }.
rules-reinforce-title = 1. Reinforce
rules-bonus = { $continent } { $bonus }
rules-reinforce = You get an army for every three territories, and at least three. Each whole continent adds its bonus: { $bonuses }. Place them on your own territories.
rules-attack-title = 2. Attack, as often as you like
rules-attack = Attack across a border or a dotted sea lane. Roll up to three dice, but fewer than your armies there. { $options } The highest dice are paired, and the lower of each pair loses an army; ties go to the defender. When a territory falls, move in at least as many armies as you last rolled dice, and leave one behind.
rules-blitz = A blitz rolls until the territory falls, or you are down to your stop. The odds shown are exact for rolling to that end, with the most dice on both sides.
rules-fortify-title = 3. Fortify, once
rules-cards-title = Cards
rules-cards = A turn with a conquest ends with one card. Three alike, one of each, or any two and a wild are a set, which you trade for armies while reinforcing; with five cards you must. { $options } Whoever puts a player out takes their cards, and with six or more trades at once.
rules-pieces-title = Pieces and undo
rules-pieces = Infantry is one army, cavalry five and artillery ten: point at a territory to see them.
rules-undo = { $realDice ->
        [true] You can undo your moves back to the last reveal.
       *[false] You can undo your moves back to the last roll or reveal.
    }
rules-keyboard-title = Keyboard
