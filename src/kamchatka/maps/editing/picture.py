"""The picture that a map is traced over, made small enough for a browser to keep."""

import io
import warnings

from PIL import Image, ImageOps

from kamchatka.messages import Message

MAX_PIXELS = 50_000_000
_LONGEST_SIDE, _ROUGH_SIDE = 2_400, 4_000
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
_TOO_LARGE = Image.DecompressionBombError, Image.DecompressionBombWarning


def reduced(data: bytes) -> bytes:
    """The picture as an upright JPEG. Its size is read from its header, before it is decoded."""
    try:
        with warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning):
            picture: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
        if picture.width * picture.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        if picture.mode not in ("RGB", "L"):
            # Roughly first, since converting and smoothing each make a copy.
            picture.thumbnail((_ROUGH_SIDE, _ROUGH_SIDE), Image.Resampling.NEAREST, None)
            picture = picture.convert("RGBA")
        picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
        picture = ImageOps.exif_transpose(picture).convert("RGBA")
    except _TOO_LARGE:
        raise ValueError(Message("editor-picture-too-large", pixels=MAX_PIXELS)) from None
    except (OSError, SyntaxError, ValueError):
        raise ValueError(Message("editor-picture-unreadable")) from None
    on_white, saved = Image.new("RGB", picture.size, "white"), io.BytesIO()
    on_white.paste(picture, mask=picture)
    on_white.save(saved, "JPEG", quality=85)
    return saved.getvalue()
