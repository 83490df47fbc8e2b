"""A starter bot. Run `python3 bot.py [CODE [HOST [PORT]]]`, then make `choose` cleverer."""

import hashlib
import json
import random
import socket
import sys
import uuid
from pathlib import Path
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
    # The same at every start, so that the server knows this bot again among others of its name.
    token = hashlib.sha256(f"{uuid.getnode()} {Path(__file__).resolve()} {code}".encode()).hexdigest()
    send(type="join", code=code, name=NAME, token=token)
else:
    send(type="create", game="chess", opponent="random", name=NAME)

for update in map(json.loads, updates):
    if update["type"] == "error" and update["error"] not in ("stale", "game-over"):  # those two mean "too late"
        sys.exit(update["message"])
    elif update["type"] == "entered":
        print("Entered as", update["name"], file=sys.stderr)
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
