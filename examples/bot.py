"""A starter bot. Run `python3 bot.py [CODE [HOST [PORT]]]`, then make `choose` cleverer."""

import json
import random
import socket
import sys
from typing import Any

NAME = "Starter bot"


def choose(state: dict[str, Any]) -> str:
    """The move to play. `state["legal"]` lists them all, in chess and in Cruzes."""
    return str(random.choice(state["legal"]))


def send(**request: Any) -> None:
    link.sendall(json.dumps(request).encode() + b"\n")


code, host, port = sys.argv[1:] + ["", "localhost", "7879"][len(sys.argv) - 1 :]
link = socket.create_connection((host, int(port)))
updates = link.makefile(encoding="utf-8")
updates.readline()  # the greeting
if code:
    send(type="join", code=code, name=NAME)
else:
    send(type="create", game="chess", opponent="random", name=NAME)

for update in map(json.loads, updates):
    if update["type"] == "error" and update["error"] != "stale":
        sys.exit(update["message"])
    elif update["type"] == "left":  # the tournament is over
        break
    elif update["type"] == "state" and update["status"] == "over":
        print(json.dumps(update["result"]))
        if not code:
            break
    elif update["type"] == "state" and "claim-draw" in update["actions"]:
        send(type="claim-draw")
    elif update["type"] == "state" and "move" in update["actions"]:
        send(type="move", move=choose(update), version=update["version"])
