"""Builds the release archive for this system in target/dist, and prints its path.

It holds the program, manual pages, shell completions, the manual and the licence notices.

Usage: release.py [PROGRAM]    With PROGRAM, packs that file instead of making a release build.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
COMPLETIONS = {"bash": "tabuleiro.bash", "zsh": "_tabuleiro", "fish": "tabuleiro.fish", "powershell": "tabuleiro.ps1"}
NOTICE_NAMES = ("license", "licence", "copying", "notice", "unlicense", "copyright")


def output(*command: str | Path) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def dependencies(packages: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """The other people's crates that go into the program."""
    tree = output("cargo", "tree", "--locked", "-p", "tabuleiro", "-e", "normal", "--prefix", "none")
    used = {tuple(line.split()[:2]) for line in tree.splitlines()}
    return [crate for crate in packages if crate["source"] and (crate["name"], "v" + crate["version"]) in used]


def notices(crates: list[dict[str, Any]]) -> str:
    """Each licence text once, after the crates that it covers."""
    covered: dict[str, list[str]] = {}
    for crate in crates:
        licence = crate["license"] or "see its licence file"
        if all("GPL" in choice for choice in licence.replace("/", " OR ").split(" OR ")):
            sys.exit(f"{crate['name']} is under {licence}, and may not go into an MIT program")
        folder = Path(crate["manifest_path"]).parent
        files = sorted(path for path in [*folder.glob("*"), *folder.glob("*/*")] if path.is_file())
        found = [path for path in files if path.name.lower().startswith(NOTICE_NAMES) and path.suffix != ".rs"]
        texts = [path.read_text(encoding="utf-8", errors="replace") for path in found]
        for text in texts or ["These crates name their licence, and ship no text of it."]:
            covered.setdefault(text.strip(), []).append(f"{crate['name']} {crate['version']} ({licence})")
    font = (ROOT / "web/dejavu-licence.txt").read_text(encoding="utf-8")
    covered[font.strip()] = ["The DejaVu fonts, from which the chess pieces are drawn"]
    return "".join(f"{'=' * 78}\n" + "\n".join(names) + f"\n\n{text}\n\n" for text, names in covered.items())


def main() -> None:
    system = output("rustc", "--print", "host-tuple").strip()
    metadata = json.loads(output("cargo", "metadata", "--locked", "--format-version", "1", "--filter-platform", system))
    target = Path(metadata["target_directory"])
    is_windows = "windows" in system
    if len(sys.argv) > 1:
        program = Path(sys.argv[1]).resolve()
    else:
        output("cargo", "build", "--release", "--locked", "-p", "tabuleiro")
        program = target / "release" / ("tabuleiro.exe" if is_windows else "tabuleiro")

    folder = target / "dist" / f"tabuleiro-{output(program, '--version').split()[-1]}-{system}"
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(ROOT / "docs", folder / "docs")
    shutil.copytree(ROOT / "examples", folder / "examples")
    for file in (program, ROOT / "LICENSE", ROOT / "README.md", ROOT / "README.pt.md"):
        shutil.copy2(file, folder)
    write(folder / "NOTICES.txt", notices(dependencies(metadata["packages"])))
    write(folder / "man/man1/tabuleiro.1", output(program, "manual", "--lang", "en"))
    write(folder / "man/pt/man1/tabuleiro.1", output(program, "manual", "--lang", "pt"))
    for shell, name in COMPLETIONS.items():
        write(folder / "completions" / name, output(program, "completions", shell, "--lang", "en"))
    print(shutil.make_archive(str(folder), "zip" if is_windows else "gztar", folder.parent, folder.name))


if __name__ == "__main__":
    main()
