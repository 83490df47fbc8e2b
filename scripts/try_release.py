"""Unpacks a release archive far from the checkout, and plays with it in the terminal and over HTTP.

Usage: try_release.py ARCHIVE
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

SHIPPED = ["LICENSE", "NOTICES.txt", "man/man1/tabuleiro.1", "man/pt/man1/tabuleiro.1", "completions/_tabuleiro"]


def expect(holds: object, what: str) -> None:
    if not holds:
        sys.exit(f"the archive fails: {what}")


def try_page(page: str) -> None:
    """Fetches the page and every script and style that it names."""
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    assets = re.findall(r'(?:src|href)="([^"#]+\.(?:js|css))"', opener.open(page, timeout=10).read().decode())
    expect(assets, "the page names no script")
    for asset in assets:
        expect(opener.open(page + asset.lstrip("./"), timeout=10).read(), f"{asset} is empty")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        shutil.unpack_archive(sys.argv[1], scratch)
        (folder,) = Path(scratch).iterdir()
        for name in SHIPPED:
            expect((folder / name).stat().st_size > 500, f"{name} is too short")
        program = str(folder / "tabuleiro")
        environment = {**os.environ, "TABULEIRO_DATA": str(Path(scratch, "data"))}

        command = [program, "play", "xadrez", "--lang", "pt"]
        typed = "f3\ne5\ng4\nDh4\n"
        played = subprocess.check_output(command, input=typed, encoding="utf-8", cwd=scratch, env=environment)
        expect("Xeque-mate" in played, "a game in the terminal")

        command = [program, "serve", "--port", "0", "--socket-port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=scratch, env=environment) as server:
            try:
                pages = (re.search(r"http://127\.0\.0\.1:\d+/", line) for line in server.stdout or [])
                try_page(next(found[0] for found in pages if found))
            finally:
                server.terminate()
    print("The archive plays in the terminal and serves the page.")


if __name__ == "__main__":
    main()
