### The boards that come with Kamchatka: each one's title, and a line about how it plays.

bundled-title-classic = Classic
bundled-about-classic = The world in six continents, as everybody knows it.
bundled-title-isles = Isles
bundled-about-isles = Three small islands, for a game of a few minutes.
