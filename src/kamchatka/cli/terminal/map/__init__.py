"""The board as a map in characters: a tile for each territory, and a line for each border.

`sheet` settles what a terminal of some size shows, from `layout`, `short_names`, `borders` and
`land`. `picture` puts a position on that sheet.
"""
