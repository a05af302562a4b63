### The terminal: `kamchatka play`, `replay` and `map`. What stands in 'quotes' is typed, and stays.

## Seats and files

terminal-option-clash = { $option } cannot go with { $other }, whose file settles that.
terminal-named-like-a-bot = Note: { $player } is seated as a person; a bot is written bot:{ $player }.
terminal-wrong-seat-count = this game has { $seats } seats ({ $players }), but { $given } were given
terminal-name-bots-again = your own bots must be named again, after the file: { $arguments }
terminal-no-saved-game = there is no saved game in { $folder }; name a file to resume
terminal-no-folder = there is no folder { $folder }
terminal-file-holds-other = { $file } already holds something else; choose another name
terminal-file-holds-game = { $file } already holds a game; choose another name, or --resume it
terminal-saved-to = Saved to { $file }
terminal-cannot-save = Cannot save to { $file } ({ $cause }); try 'save ANOTHER-FILE'.
terminal-copy-record = To keep the game, copy this record into a file:
terminal-come-back = Saved. To come back: kamchatka { $arguments }
# Places of faults.
terminal-in-record-tag = the record's { $tag }
terminal-in-bot = the bot { $player }

## The goal, and help

terminal-goal = { $goal ->
        [mission] The first to complete a secret mission wins.
        [capital] { $capitals ->
            [0] Hold your own capital and all of the others to win.
           *[other] Hold your own capital and { $capitals } of the others to win.
        }
       *[world] The last player left wins.
    }
terminal-goal-with-rules = { $goal } Rules: { $rules }.
terminal-welcome = { $goal } Type 'help' at any time.
terminal-introduction = { $goal } In a turn you place new armies, attack as often as you like, and fortify once. The highest dice are paired, and the lower of a pair loses an army; ties go to the defender.
terminal-shortcuts = Tab completes. Words can be shortened ('bl ala kam', 'n-af', 'wus'), and 'all' is the largest number. Real dice can follow a roll: 'attack alaska kamchatka = 6 5 2 v 5 3'.
terminal-help-claim = take an empty territory
terminal-help-place = place armies (default 1)
terminal-help-capital = name your capital
terminal-help-trade = trade a set; 'trade' alone finds it
terminal-help-attack = roll once, by default the most dice
terminal-help-blitz = roll until it falls, or N are left
terminal-help-defend = answer an attack, if you are asked
terminal-help-occupy = move in after a conquest
terminal-help-fortify = move armies, once a turn
terminal-help-end = end the turn
terminal-help-resign = leave the game
terminal-help-defence = how your defending dice are chosen
terminal-help-board = show the board
terminal-help-show = show a territory's neighbours
terminal-help-moves = list every legal move, with the odds
terminal-help-cards = show your cards and mission
terminal-help-hint = show the coach's plan for this turn
terminal-help-auto = have the rest of your setup done
terminal-help-undo = take back a move that rolled nothing
terminal-help-save = save now, and from now on to FILE
terminal-help-quit = save and leave, as Ctrl-C does
terminal-help-help = show this

## The board and the players

terminal-column-player = Player
terminal-column-territories = Territories
terminal-column-armies = Armies
terminal-column-income = Income
terminal-column-cards = Cards
terminal-player-out = out
terminal-capital-mark = * marks a capital.
terminal-next-set = The next set pays { common-armies }.
# These two follow a continent's heading, and a territory's row.
terminal-held-by = , held by { $player }
terminal-lies-in = in { $continent }, borders:

## One's own secrets

terminal-your-cards = Your cards: { $cards }
terminal-card = { $card } ({ $symbol ->
        [infantry] infantry
        [cavalry] cavalry
       *[artillery] artillery
    })
terminal-wild-card = wild
terminal-no-cards = You have no cards.
terminal-your-mission = Your mission: { $mission }.
terminal-your-capital = Your capital: { $territory }.
terminal-your-defence = Your standing order is 'defence { $order }'.
terminal-cards-are-private = { $player }: 'cards' shows your cards and mission in private.
terminal-press-to-hide = Press Enter to hide this.

## What to type next. A `$range` is written as `3` or `3-9`.

terminal-ask-claim = Claim an empty territory: type its name, or 'auto' for the whole setup.
terminal-ask-deploy = Deploy an army ({ $armies } left): type one of your territories, or 'auto'.
terminal-ask-deploy-neutral = Place one of the neutral's armies: type a neutral territory, or 'auto'.
terminal-ask-capital = Name your capital: type one of your territories.
terminal-ask-trade = With { $cards } cards you must trade: 'trade', or 'trade CARD CARD CARD'.
terminal-ask-place = Place { common-armies }: 'place TERRITORY N', with a number or 'all'.
terminal-ask-place-or-trade = { terminal-ask-place } You can also 'trade' a set.
terminal-ask-attack = { $may_fortify ->
        [true] Type 'attack FROM TO' (one roll), 'blitz FROM TO', 'fortify FROM TO N', or 'end'.
       *[false] Type 'attack FROM TO' (one roll), 'blitz FROM TO', or 'end'.
    }
terminal-ask-end = { $may_fortify ->
        [true] Type 'fortify FROM TO N', or 'end'.
       *[false] Type 'end'.
    }
terminal-ask-occupy = Move armies from { $source } into { $target }: type a number, { $range }.
terminal-ask-defend = { $blitz ->
        [true] { $player } blitzes { $target } ({ DIGITS($defenders) }) from { $source } ({ DIGITS($attackers) }).
       *[false] { $player } attacks { $target } ({ DIGITS($defenders) }) from { $source } ({ DIGITS($attackers) }).
    } Type how many dice defend, { $range }.

## The table of attacks

terminal-column-from = From
terminal-column-to = To
terminal-column-win = Win
terminal-column-own-losses = You lose
terminal-column-their-losses = They lose
terminal-more-attacks = and { DIGITS($more) } more: type 'moves'
terminal-odds-too-large = see 'kamchatka odds'

## Answers to what was typed

terminal-ambiguous = { $value } could be { $choices }
# The last of those choices, if there are too many.
terminal-others = others
terminal-no-set = You cannot trade a set now
# $moves has a line for each set.
terminal-several-sets =
    There are several sets; type one:
      { $moves }
terminal-bot-moves-itself = { $player } is a bot, and makes its own moves
terminal-show-what = that command is written 'show TERRITORY'
terminal-auto-too-late = 'auto' is for claiming and deploying
terminal-taken-back = Taken back: { $move }

## What happened

terminal-conquest = { $losses ->
        [0] { $player } takes { $target } ({ $rival }, { DIGITS($defenders) }) from { $source }, and moves in { DIGITS($armies) }
       *[other] { $player } takes { $target } ({ $rival }, { DIGITS($defenders) }) from { $source }, losing { DIGITS($losses) }, and moves in { DIGITS($armies) }
    }
terminal-claims = { $player } claims { $territories }
terminal-placements = { $player } places { common-armies }: { $where }
terminal-placement = { $territory } { DIGITS($armies) }
terminal-game-over = { $result }.
terminal-mission-revealed = { $player }'s mission: { $mission }.
terminal-no-result = The bots got no result in { $rounds } rounds.

## Replays

terminal-replay-keys = Enter: next move   t: next turn   b: back   N: go to move N   s: show board   q: quit
terminal-replay-unknown-key = { $value } is not a key. { terminal-replay-keys }
terminal-replay-position = After move { $move } of { $moves }: { $summary }.
terminal-replay-last-move = That was the last move.
terminal-replay-too-far = the record has { $moves } moves, not { $given }

## Maps

terminal-map-summary =
    { $name } can be played.
      territories  { $territories }
      continents   { $continents }
      borders      { $one_way ->
            [0] { $borders }
           *[other] { $borders } ({ $one_way } one-way)
        }
      cards        { $cards }, and { $wilds } wild
      missions     { $missions }, and one to destroy each player
terminal-map-warning = Warning: { $warning }
terminal-map-svg-only = the picture is SVG: name it { $file }

## `kamchatka advise`

terminal-advise-one-question = Ask one of --to, --continent, --eliminate and --threats at a time.
terminal-advise-from-needs-to = --from needs --to.
