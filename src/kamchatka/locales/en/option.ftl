### The options of `Rules`. Each has a name, and each of its values a label and a meaning.
### A number that may be absent has a word for that, a meaning, and a sentence once it is in force.

option-preset = Rulebook
option-preset-classic = Classic
option-preset-classic-meaning = A territory bonus with every set; missions count at the end of a turn.
option-preset-parker-1993 = Parker 1993
option-preset-parker-1993-meaning = One territory bonus a turn; a mission wins at once.

option-goal = Mode
option-goal-world = World domination
option-goal-world-meaning = Be the last player left on the board.
option-goal-mission = Secret mission
option-goal-mission-meaning = Be first to finish your secret task. Three or more players.
option-goal-capital = Capitals
option-goal-capital-meaning = Capture every capital. Three or more players.

option-setup = Setup
option-setup-standard = By the book
option-setup-standard-meaning = Claim territories in turn (some modes deal them), then place armies.
option-setup-deal = Dealt
option-setup-deal-meaning = Territories are dealt at random; you place your armies.
option-setup-auto = Automatic
option-setup-auto-meaning = Territories and armies fall at random, and play starts at once.

option-neutral = Neutral army
option-neutral-true = Yes
option-neutral-true-meaning = A neutral army holds a third of the world, and only defends.
option-neutral-false = No
option-neutral-false-meaning = The two of you share the whole board.

option-first-turn = First turn
option-first-turn-placer = First to place
option-first-turn-placer-meaning = Whoever placed first also moves first.
option-first-turn-reroll = Roll again
option-first-turn-reroll-meaning = A second roll after the setup decides who starts.

option-card-values = Card values
option-card-values-rising = Rising
option-card-values-rising-meaning = Sets pay 4, 6, 8, 10, 12, 15, and then 5 more each.
option-card-values-plus-one = Slowly rising
option-card-values-plus-one-meaning = Sets pay 4, 5, 6 and so on.
option-card-values-fixed = Fixed
option-card-values-fixed-meaning = Infantry pays 4, cavalry 6, artillery 8, and one of each 10.
option-card-values-none = No cards
option-card-values-none-meaning = Nobody draws or trades cards.

option-card-cap = Card cap
option-card-cap-absent = None
option-card-cap-meaning = No set pays more than this many armies.
option-card-cap-in-force = No set pays more than { $value } armies.

option-territory-bonus = Territory bonus
option-territory-bonus-per-set = Each set
option-territory-bonus-per-set-meaning = A traded card of a territory you hold puts 2 armies there, once a set.
option-territory-bonus-per-turn = Once a turn
option-territory-bonus-per-turn-meaning = A traded card of a territory you hold puts 2 armies there, once a turn.
option-territory-bonus-none = None
option-territory-bonus-none-meaning = Holding a card's territory earns nothing more.

option-fortify = Fortifying
option-fortify-adjacent = Next door
option-fortify-adjacent-meaning = Move armies to a neighbouring territory of yours.
option-fortify-connected = Connected
option-fortify-connected-meaning = Move armies along any chain of your own territories.

option-fortify-timing = When to fortify
option-fortify-timing-last = Last
option-fortify-timing-last-meaning = Fortifying ends the turn.
option-fortify-timing-any = Any time
option-fortify-timing-any-meaning = The move may come before or between attacks.

option-defence-dice = Defence dice
option-defence-dice-2 = Two
option-defence-dice-2-meaning = The defender rolls up to two dice, one for each army.
option-defence-dice-3 = Three
option-defence-dice-3-meaning = The defender rolls up to three dice, one for each army.

option-missions = Missions
option-missions-12 = Twelve
option-missions-12-meaning = The usual twelve missions.
option-missions-14 = Fourteen
option-missions-14-meaning = Adds two missions for Europe and two more continents.

option-mission-win = A mission wins
option-mission-win-end-of-turn = At turn's end
option-mission-win-end-of-turn-meaning = You win if your mission is complete when your turn ends.
option-mission-win-at-once = At once
option-mission-win-at-once-meaning = You win the moment your mission is complete.

option-stolen-kill = Stolen kill
option-stolen-kill-counts = Counts
option-stolen-kill-counts-meaning = Your target counts as destroyed, whoever puts them out.
option-stolen-kill-fallback = New mission
option-stolen-kill-fallback-meaning = If somebody else puts your target out, hold 24 territories.

option-capitals-to-win = Capitals to win
option-capitals-to-win-absent = All
option-capitals-to-win-meaning = How many opposing capitals you must hold, with your own.
option-capitals-to-win-in-force = Hold your own capital and { $value } of the others.

option-round-limit = Round limit
option-round-limit-absent = None
option-round-limit-meaning = After this many rounds the most territories win, then the most armies.
option-round-limit-in-force = After round { $value }, the most territories win.
