"""A bare ASGI fan-out, with no framework, database or template: what the server and the client cost by themselves."""

from itertools import count

from muster.scopes import Receive, Scope, Send

sockets: list[Send] = []
seqs = count(1)


def _frame(seq: int) -> dict[str, str]:
    return {"type": "websocket.send", "text": f'<div id="cursor" data-seq="{seq}"></div>'}


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    if scope["type"] == "websocket":
        await send({"type": "websocket.accept"})
        await send(_frame(0))
        sockets.append(send)
        await receive()
        sockets.remove(send)
        return
    frame = _frame(next(seqs))
    for socket in sockets:
        await socket(frame)
    await send({"type": "http.response.start", "status": 200, "headers": [(b"content-length", b"0")]})
    await send({"type": "http.response.body"})
