"""Drawing a board. Nothing here is imported until a picture is asked for."""
