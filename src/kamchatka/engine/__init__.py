"""The rules, once, over plain numbers and without I/O. Compiled with mypyc, and not public."""
