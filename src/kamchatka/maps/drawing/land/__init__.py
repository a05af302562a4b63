"""The land: a region for each territory, grown round its point or taken from the map."""
