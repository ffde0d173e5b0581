from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application
from django.urls import path

pages = get_asgi_application()

from benchmarks.plain.views import RoomSocket  # noqa: E402

sockets = URLRouter([path("ws/<int:room_id>/", RoomSocket.as_asgi())])
application = ProtocolTypeRouter({"http": pages, "websocket": sockets})
