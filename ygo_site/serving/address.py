"""Where the web server listens."""

import errno
import ipaddress
import os
import socket

from engine.errors import InputError

_ADVICE = {
    errno.EADDRINUSE: "Port {port} is already in use. Stop what uses it, or give another --port.",
    errno.EADDRNOTAVAIL: "{host} is not an address of this machine. Give another --host.",
    errno.EACCES: "Port {port} needs privileges that this user lacks. Give another --port.",
}


def bind(host: str, port: int) -> socket.socket:
    """A socket that holds the address. Port 0 is any free one."""
    if not 0 <= port <= 65535:
        raise InputError(f"There is no port {port}. Give a --port from 0 to 65535.")
    try:
        found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
    except (socket.gaierror, UnicodeError):
        raise InputError(f"{host!r} is not a host name or an address. Check --host.") from None
    family, kind, protocol, _, address = min(found, key=lambda one: one[0] != socket.AF_INET)
    listener = socket.socket(family, kind, protocol)
    # Lets a restart take the port at once. On Windows it would let two servers share it.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
    try:
        listener.bind(address)
        listener.listen()
    except OSError as error:
        listener.close()
        advice = _ADVICE.get(error.errno or 0, "Cannot listen on {host}, port {port}: {cause}.")
        raise InputError(advice.format(host=host, port=port, cause=error.strerror)) from None
    return listener


def is_every_address(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_unspecified
    except ValueError:
        return False


def url_host(host: str) -> str:
    """The host as a browser on this machine would write it."""
    if is_every_address(host):
        return "[::1]" if ":" in host else "127.0.0.1"
    return f"[{host.strip('[]')}]" if ":" in host else host


def allowed_hosts(host: str, usual: list[str], *, configured: bool) -> list[str]:
    """On every address we cannot know the names that reach us, unless YGO_HOSTS lists them."""
    return ["*"] if is_every_address(host) and not configured else [*usual, url_host(host)]
