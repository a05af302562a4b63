// The game's options in words: a name for each, and for each value a label and a line on it.

/** @type {Record<string, {name: string, goal?: string, values: Record<string, [string, string]>}>} */
export const HOUSE_RULES = {
  preset: {
    name: "Rulebook",
    values: {
      classic: [
        "Classic",
        "A territory bonus with every set; missions count at the end of a turn.",
      ],
      "parker-1993": ["Parker 1993", "One territory bonus a turn; a mission wins at once."],
    },
  },
  setup: {
    name: "Setup",
    values: {
      standard: [
        "By the book",
        "Claim territories in turn (some modes deal them), then place armies.",
      ],
      deal: ["Dealt", "Territories are dealt at random; you place your armies."],
      auto: ["Automatic", "Territories and armies fall at random, and play starts at once."],
    },
  },
  neutral: {
    name: "Neutral army",
    values: {
      true: ["Yes", "A neutral army holds a third of the world, and only defends."],
      false: ["No", "The two of you share the whole board."],
    },
  },
  first_turn: {
    name: "First turn",
    values: {
      placer: ["First to place", "Whoever placed first also moves first."],
      reroll: ["Roll again", "A second roll after the setup decides who starts."],
    },
  },
  card_values: {
    name: "Card values",
    values: {
      rising: ["Rising", "Sets pay 4, 6, 8, 10, 12, 15, and then 5 more each."],
      "plus-one": ["Slowly rising", "Sets pay 4, 5, 6 and so on."],
      fixed: ["Fixed", "Infantry pays 4, cavalry 6, artillery 8, and one of each 10."],
      none: ["No cards", "Nobody draws or trades cards."],
    },
  },
  territory_bonus: {
    name: "Territory bonus",
    values: {
      "per-set": [
        "Each set",
        "A traded card of a territory you hold puts 2 armies there, once a set.",
      ],
      "per-turn": [
        "Once a turn",
        "A traded card of a territory you hold puts 2 armies there, once a turn.",
      ],
      none: ["None", "Holding a card's territory earns nothing more."],
    },
  },
  fortify: {
    name: "Fortifying",
    values: {
      adjacent: ["Next door", "Move armies to a neighbouring territory of yours."],
      connected: ["Connected", "Move armies along any chain of your own territories."],
    },
  },
  fortify_timing: {
    name: "When to fortify",
    values: {
      last: ["Last", "Fortifying ends the turn."],
      any: ["Any time", "The move may come before or between attacks."],
    },
  },
  defence_dice: {
    name: "Defence dice",
    values: {
      2: ["Two", "The defender rolls up to two dice, one for each army."],
      3: ["Three", "The defender rolls up to three dice, one for each army."],
    },
  },
  missions: {
    name: "Missions",
    goal: "mission",
    values: {
      12: ["Twelve", "The usual twelve missions."],
      14: ["Fourteen", "Adds two missions for Europe and two more continents."],
    },
  },
  mission_win: {
    name: "A mission wins",
    goal: "mission",
    values: {
      "end-of-turn": ["At turn's end", "You win if your mission is complete when your turn ends."],
      "at-once": ["At once", "You win the moment your mission is complete."],
    },
  },
  stolen_kill: {
    name: "Stolen kill",
    goal: "mission",
    values: {
      counts: ["Counts", "Your target counts as destroyed, whoever puts them out."],
      fallback: ["New mission", "If somebody else puts your target out, hold 24 territories."],
    },
  },
};

/** Options that take a number, or none. @type {Record<string, {name: string, goal?: string, absent: string, line: string}>} */
export const LIMITS = {
  capitals_to_win: {
    name: "Capitals to win",
    goal: "capital",
    absent: "All",
    line: "How many opposing capitals you must hold, with your own.",
  },
  round_limit: {
    name: "Round limit",
    absent: "None",
    line: "After this many rounds the most territories win, then the most armies.",
  },
};

/** The options in which the presets differ, as this one has them. @type {(options: Options, name: string) => Rules} */
export const presetOf = ({ presets }, name) =>
  Object.fromEntries(
    Object.entries(presets[name]).filter(([option, value]) =>
      Object.values(presets).some((other) => other[option] !== value),
    ),
  );
