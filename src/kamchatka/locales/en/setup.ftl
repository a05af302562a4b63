### Why a game cannot be set up.

setup-not-assignment = expected OPTION=VALUE, not { $value }
setup-players-not-list = expected a list of players, not { $value }
setup-players-count = a game has 2 to { $most } players, not { $given }
setup-players-neutral-name = a player cannot be called { $value }: that is the neutral army
setup-players-same-name = two players are called { $value }
setup-players-same-colour = two players have the colour { $value }
setup-players-too-few = { $goal ->
        [mission] Secret Mission needs three to six players
       *[capital] Capitals needs three to six players
    }
setup-capitals = { $players } players have { $others } opposing capitals, not { $wanted }
setup-board-small = { $neutral ->
        [true] the board has { $size } territories, too few for { $players } players and the neutral army
       *[false] the board has { $size } territories, too few for { $players } players
    }
