"""The server's public address, which Host and Origin headers are compared with."""

from urllib.parse import urlsplit

DEFAULT_PORTS = {"http": 80, "https": 443}


def origin_of(address: str) -> str:
    """The address as a browser sends it: in lower case, with an ASCII host and without a default port.

    It is empty unless the address is a scheme and a host, with perhaps a port.
    """
    try:
        url = urlsplit(address.strip().rstrip("/"))
        port = url.port
        host = (url.hostname or "").encode("idna").decode()
    except ValueError:
        return ""
    has_other_parts = any((url.path, url.query, url.fragment, url.username))
    if url.scheme not in DEFAULT_PORTS or not host or " " in host or has_other_parts:
        return ""
    if ":" in host:
        host = f"[{host}]"
    if port in (None, DEFAULT_PORTS[url.scheme]):
        return f"{url.scheme}://{host}"
    return f"{url.scheme}://{host}:{port}"
