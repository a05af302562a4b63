"""The styles that a bot from `medium` up can have. Each gives up a little to play its own way."""

from typing import Final

from kamchatka.bots.core.search.character import Character

STYLES: Final = {
    # Few attacks, and one great stack.
    "turtle": Character(
        own={"stack": 0.6, "territories": -0.3, "cards": 0.2},
        enemies={},
        offender={},
        peace=0.0,
        whim=0.5,
        spoiling=0.5,
    ),
    # Lets nobody keep a continent, and cares little for its own.
    "raider": Character(
        own={"guarded bonus": -0.2},
        enemies={"bonus": -0.6},
        offender={},
        peace=-0.2,
        whim=0.7,
        spoiling=2.0,
    ),
    "builder": Character(
        own={"bonus": 0.3, "guarded bonus": 0.15, "prospects": 0.15, "cards": -0.3},
        enemies={},
        offender={},
        peace=0.0,
        whim=0.6,
        spoiling=0.3,
    ),
    "conqueror": Character(
        own={"territories": 0.7},
        enemies={},
        offender={},
        peace=-0.08,
        whim=0.7,
        spoiling=1.0,
    ),
    # Strikes back at whoever has taken the most from it lately, and makes no truce with them.
    "avenger": Character(
        own={},
        enemies={"territories": 0.3, "bonus": 0.1},
        offender={"territories": -1.1, "bonus": -0.4},
        peace=0.0,
        whim=0.6,
        spoiling=1.0,
    ),
    # Seeks truces, leaves others their continents, and keeps its borders short.
    "diplomat": Character(
        own={"fronts": -0.3},
        enemies={"bonus": 0.2},
        offender={},
        peace=0.2,
        whim=0.6,
        spoiling=0.0,
    ),
}
CHARACTERS: Final = tuple(STYLES)
