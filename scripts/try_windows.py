"""Tries the Windows ZIP under Wine, from a folder with accents and spaces. Wine is not Windows.

It needs Debian's wine64 and gcc-mingw-w64-x86-64-win32. With COMMAND, it then runs that with the path of a launcher
added, which starts the Windows program as if it were a native one.

Usage: try_windows.py ZIP [COMMAND...]
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

from try_release import expect, try_page

WINE, WINE_SERVER = "/usr/lib/wine/wine64", "/usr/lib/wine/wineserver"
# Rust needs this library of Windows 10, which Wine 8 lacks. The stand-in is for the test alone.
RANDOM_BYTES = """
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return SystemFunction036(data, size); }
"""
# A bot that never answers. It starts a copy of itself, which marks a file ten times a second for half a minute.
STUBBORN_BOT = """
#include <process.h>
#include <stdio.h>
#include <windows.h>
int main(int count, char **words) {
    if (count == 1) _spawnl(_P_NOWAIT, "stubborn.exe", "stubborn.exe", "child", NULL);
    for (int beat = 0; beat < 300; beat++, Sleep(100))
        if (count > 1) { FILE *file = fopen("beats", "a"); fputc('.', file); fclose(file); }
}
"""
# What every Windows 10 has.
SYSTEM_LIBRARIES = re.compile(
    r"api-ms-win-.*|(advapi32|bcrypt|bcryptprimitives|combase|gdi32|iphlpapi|kernel32|msvcrt|ntdll|ole32|oleaut32"
    r"|rpcrt4|shell32|user32|userenv|ws2_32)\.dll"
)


def compile_c(source: str, result: Path, *flags: str) -> None:
    command = ["x86_64-w64-mingw32-gcc", "-xc", "-", "-o", str(result), *flags]
    subprocess.run(command, input=source, text=True, check=True)


def try_libraries(program: Path) -> None:
    headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", program], text=True)
    needed = {name.lower() for name in re.findall(r"DLL Name: (\S+)", headers)}
    extra = [name for name in needed if not SYSTEM_LIBRARIES.fullmatch(name)]
    expect(needed and not extra, f"it needs {extra}")


def try_console(launcher: Path) -> None:
    command = [str(launcher), "play", "xadrez", "--lang", "pt"]
    expect("Xeque-mate" in subprocess.check_output(command, input="f3\r\ne5\r\ng4\r\nDh4\r\n", text=True), "a game")
    Path("lição.pgn").write_bytes('[White "João"]\r\n\r\n1. e4 e5 *\r\n'.encode("cp1252"))
    subprocess.run([launcher, "games", "import", "lição.pgn"], check=True)
    expect("João" in subprocess.check_output([launcher, "games", "export"], text=True), "accents in a file")


def try_double_clicks(launcher: Path) -> None:
    """The first serves, the second finds it, and the owner turns it off."""
    with subprocess.Popen([launcher], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True) as first:
        try:
            links = (re.search(r"(http://127\.0\.0\.1:\d+/)#owner=(\w+)", line) for line in first.stdout or [])
            link = next(found for found in links if found)
            try_page(link[1])
            second = subprocess.check_output([launcher], stdin=subprocess.DEVNULL, text=True, timeout=60)
            expect(link[0] in second, "a second double click")
            stop = urllib.request.Request(f"{link[1]}page/stop", b"", {"Authorization": f"Bearer {link[2]}"})
            urllib.request.build_opener(urllib.request.ProxyHandler({})).open(stop, timeout=10)
            expect(first.wait(30) == 0, "turning it off")
        finally:
            first.kill()


def try_bots_children(launcher: Path) -> None:
    compile_c(STUBBORN_BOT, Path("stubborn.exe"))
    players = ["--player", "run:./stubborn.exe", "--player", "random"]
    command = [str(launcher), "arena", "chess", *players, "--games", "1", "--move-time", "2000", "--json"]
    expect(json.loads(subprocess.check_output(command, timeout=120).splitlines()[-1]), "an arena")
    beats = Path("beats").read_text()
    time.sleep(1)
    expect(beats and Path("beats").read_text() == beats, "ending a bot's child")


def main() -> None:
    archive, command = Path(sys.argv[1]).resolve(), sys.argv[2:]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "Área de Trabalho")
        shutil.unpack_archive(archive, folder)
        program = folder / "tabuleiro.exe"
        try_libraries(program)
        compile_c(RANDOM_BYTES, folder / "bcryptprimitives.dll", "-shared", "-ladvapi32")
        launcher = Path(scratch, "tabuleiro")
        launcher.write_text(f'#!/bin/sh\nexec {WINE} {shlex.quote(str(program))} "$@"\n')
        launcher.chmod(0o755)
        prefix = Path(scratch, "wine")
        prefix.mkdir()
        os.environ.update(
            WINEPREFIX=str(prefix), WINEDEBUG="-all", LC_ALL="C.UTF-8", TABULEIRO_DATA="Xadrez da Conceição"
        )
        os.environ["WINEDLLOVERRIDES"] = "winebrowser.exe=d"
        # Kept running, since it takes seconds to start.
        subprocess.run([WINE_SERVER, "--persistent"], check=True)
        try:
            subprocess.run([WINE, "wineboot"], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            began_in = Path.cwd()
            os.chdir(folder)
            for attempt in (try_console, try_double_clicks, try_bots_children):
                attempt(launcher)
            print("Under Wine the program plays, serves the page, and ends what its bots start.", flush=True)
            os.chdir(began_in)
            if command:
                sys.exit(subprocess.run([*command, launcher]).returncode)
        finally:
            subprocess.run([WINE_SERVER, "--kill", "--wait"])


if __name__ == "__main__":
    main()
