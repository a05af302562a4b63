"""`python -m kamchatka` is the `kamchatka` command."""

from kamchatka.cli import main

if __name__ == "__main__":
    main(prog_name="kamchatka")
