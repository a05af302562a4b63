"""English from the Fluent catalogues in `locales/en`. A key's first word names its file.

`fluent.syntax` parses each message when it is first needed. Filling in is done here, because
importing `fluent.runtime` takes half as long as all of `kamchatka odds`; a test holds the two to
the same words.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

ENGLISH = Path(__file__).with_name("locales") / "en"

# A list is joined by commas. A flag selects the variant `[true]` or `[false]`.
Parameter = str | int | bool | Sequence["Parameter"]
_Filler = Callable[[Mapping[str, Parameter]], Parameter]


def english(key: str, args: Mapping[str, Parameter]) -> str:
    """The words of a message. Raises `KeyError` if it, or one of its parameters, is missing."""
    return _text(_message(key)(args))


@cache
def _message(key: str) -> _Filler:
    source = _entries(key.partition("-")[0])[key]
    # Most messages are one line of text and variables, which spares the import of the parser.
    line = source.partition(" = ")[2].rstrip(" \n").lstrip(" ")
    pieces = re.split(r"\{ \$(\w+) \}", line)
    if source.startswith(f"{key} = ") and {"{", "\n"}.isdisjoint("".join(pieces)):
        return lambda args: "".join([_text(args[p]) if i % 2 else p for i, p in enumerate(pieces)])
    from fluent.syntax import FluentParser

    return _filler(FluentParser(with_spans=False).parse_entry(source))


@cache
def _entries(file: str) -> dict[str, str]:
    """Each message's source, which runs to the next line that begins with a letter or a `#`."""
    source = (ENGLISH / f"{file}.ftl").read_text(encoding="utf-8")
    return {entry.partition(" ")[0]: entry for entry in re.split(r"\n(?=[a-z#])", source)}


def _filler(node: Any) -> _Filler:
    """A function that gives the value of a piece of a message, from the parameters."""
    match type(node).__name__:
        case "Message":
            return _filler(node.value)
        case "Pattern":
            parts = [*map(_filler, node.elements)]
            return lambda args: "".join([_text(part(args)) for part in parts])
        case "TextElement" | "StringLiteral":
            text: str = node.parse()["value"] if hasattr(node, "parse") else node.value
            return lambda args: text
        case "Placeable":
            return _filler(node.expression)
        case "VariableReference":
            return lambda args: args[node.id.name]
        case "MessageReference":
            return _message(node.id.name)
        case "FunctionReference":
            function, argument = FUNCTIONS[node.id.name], _filler(node.arguments.positional[0])
            return lambda args: function(argument(args))
        case "SelectExpression":
            return _selection(node)
    raise NotImplementedError(f"the catalogues cannot use {node.to_json()}")


def _selection(node: Any) -> _Filler:
    selector = _filler(node.selector)
    variants = {
        getattr(v.key, "name", None) or v.key.value: _filler(v.value) for v in node.variants
    }
    default = next(_filler(variant.value) for variant in node.variants if variant.default)

    def select(args: Mapping[str, Parameter]) -> Parameter:
        value = selector(args)
        plural = variants.get("one", default) if type(value) is int and value == 1 else default
        return variants.get(_text(value), plural)(args)

    return select


def _text(value: Parameter) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "true" if value else "false"
    return ", ".join(map(_text, value)) if isinstance(value, Sequence) else f"{value:,}"


def _capitalised(value: Parameter) -> str:
    text = _text(value)
    return text[:1].upper() + text[1:]


# The client has the same two, in words.js. `DIGITS` writes a number without separators.
FUNCTIONS: dict[str, Callable[[Any], str]] = {"CAPITALISED": _capitalised, "DIGITS": str}
