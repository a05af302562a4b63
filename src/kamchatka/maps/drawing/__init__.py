"""Drawing a board. Nothing here is imported until a picture is asked for.

`geometry` gives a board's drawing as data, from which the browser and `svg` make pictures. Unless
the board has bundled art, `generator` makes that drawing: `placing` and `land` fill a `sheet`, and
then come the `overlays`.
"""
