"""Reading what a request carries."""

from starlette.requests import Request


async def read_body(request: Request, limit: int) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise ValueError(f"that is larger than the limit of {limit:,} bytes")
    return bytes(body)
