import gc
import os
import sys

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "muster.settings")
# Loads the apps, which the imports below need.
django.setup(set_prefix=False)

from channels.routing import ProtocolTypeRouter, URLRouter
from django.urls import re_path

from campaigns.live.routing import websocket_urlpatterns
from muster.assets import with_static_files
from muster.body_limit import with_body_limit
from muster.sockets import refuse, with_socket_auth
from muster.threads import ThreadReusingASGIHandler

# A move gives up the interpreter at each query, and beside a heavy request waits this long to get it back.
# A longer wait gives more moves a second, but lets one campaign's exports hold up another's play.
sys.setswitchinterval(0.001)

# A write makes thousands of short-lived objects. At Python's usual 700, each starts the cycle collector many times.
gc.set_threshold(20_000)

sockets = URLRouter([*websocket_urlpatterns, re_path("", refuse)])  # type: ignore[arg-type]

application = ProtocolTypeRouter(
    {
        "http": with_static_files(with_body_limit(ThreadReusingASGIHandler())),
        "websocket": with_socket_auth(sockets),
    }
)
