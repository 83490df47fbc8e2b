"""Tries the owner's switch for other devices across network namespaces of its own, with a link that drops.

    sudo python3 scripts/try_network.py target/debug/tabuleiro

Nothing listens on this machine's own networks.
"""

import ctypes
import json
import os
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

LAPTOP, TABLET = f"laptop-{os.getpid()}", f"tablet-{os.getpid()}"
OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def ip(namespace: str, words: str) -> None:
    subprocess.run(["ip", "-n", namespace, *words.split()], check=True)


def enter(namespace: str) -> None:
    """Sockets and programs that are made from now on belong to this namespace."""
    with Path("/run/netns", namespace).open() as file:
        if ctypes.CDLL(None).setns(file.fileno(), 0):
            raise OSError(f"cannot enter {namespace}")


@contextmanager
def room() -> Iterator[None]:
    """A laptop with Wi-Fi, a VirtualBox adapter and an unplugged cable, and a tablet on that Wi-Fi."""
    try:
        for name in (LAPTOP, TABLET):
            subprocess.run(["ip", "netns", "add", name], check=True)
        ip(LAPTOP, "link set lo up")
        for name, address in [("eth0", "10.1.0.5"), ("eth1", "192.168.56.1"), ("wlan0", "192.168.7.20")]:
            ip(LAPTOP, f"link add {name} type veth peer name {name} netns {TABLET}")
            ip(LAPTOP, f"address add {address}/24 dev {name}")
            ip(LAPTOP, f"link set {name} up")
        ip(TABLET, "address add 192.168.7.31/24 dev wlan0")
        ip(TABLET, "link set eth1 up")
        ip(TABLET, "link set wlan0 up")
        yield
    finally:
        for name in (LAPTOP, TABLET):
            subprocess.run(["ip", "netns", "delete", name], check=False)


@contextmanager
def server(program: str, data: str) -> Iterator[None]:
    enter(LAPTOP)
    with subprocess.Popen([program, "serve", "--data", data], stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout and process.stdout.readline()
            yield
        finally:
            process.terminate()


def ask(data: str, choice: dict[str, object] | None = None) -> Any:
    enter(LAPTOP)
    headers = {"Authorization": f"Bearer {Path(data, 'owner-secret').read_text()}", "Content-Type": "application/json"}
    body = json.dumps(choice).encode() if choice else None
    return json.load(OPENER.open(urllib.request.Request("http://127.0.0.1:7878/page/network", body, headers)))


def tablet_gets_the_page(address: str = "192.168.7.20") -> bool:
    enter(TABLET)
    try:
        return b"Tabuleiro" in OPENER.open(f"http://{address}:7878/", timeout=2).read()
    except OSError:
        return False


def soon(what: str, holds: Callable[[], object]) -> None:
    deadline = time.monotonic() + 10
    while not holds():
        if time.monotonic() > deadline:
            sys.exit(f"failed: {what}")
        time.sleep(0.1)
    print("ok:", what)


def main(program: str, data: str) -> None:
    def shown() -> list[str]:
        return [each["interface"] for each in ask(data)["addresses"]]

    with server(program, data):
        soon("it starts closed", lambda: not tablet_gets_the_page())
        ask(data, {"open": True})
        soon("the tablet is let in", tablet_gets_the_page)
        soon("Wi-Fi comes first, and the unplugged cable is left out", lambda: shown() == ["wlan0", "eth1"])
        enter(TABLET)
        with socket.create_connection(("192.168.7.20", 7879), timeout=10) as link, link.makefile("rwb", 0) as lines:
            lines.readline()
            soon("the owner sees the tablet", lambda: ask(data)["devices"] == ["192.168.7.31"])
            ip(TABLET, "link set wlan0 down")
            soon("a link that has dropped is not offered", lambda: shown() == ["eth1"])
            ip(TABLET, "link set wlan0 up")
            soon("the tablet is back", tablet_gets_the_page)
            lines.write(b'{"type":"ping"}\n')
            soon("its connection has survived", lambda: b"pong" in lines.readline())
            ask(data, {"open": False})
            soon("closing cuts it off", lambda: not lines.readline() and not tablet_gets_the_page())
        ask(data, {"open": True, "interface": "eth1"})
    with server(program, data):
        soon("the choice is remembered", lambda: tablet_gets_the_page() and shown() == ["eth1", "wlan0"])
        ip(LAPTOP, "address delete 192.168.7.20/24 dev wlan0")
        ip(LAPTOP, "address add 192.168.7.21/24 dev wlan0")
        soon("a new address is followed", lambda: tablet_gets_the_page("192.168.7.21"))


if __name__ == "__main__":
    with room(), tempfile.TemporaryDirectory() as folder:
        main(sys.argv[1], folder)
