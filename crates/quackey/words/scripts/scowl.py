"""Reads SCOWL's lists, as Debian's scowl installs them."""

import re
import unicodedata
from pathlib import Path

FOLDER = Path("/usr/share/dict/scowl")
HIGHEST_LEVEL = 80


def read(pattern: str) -> dict[str, int]:
    """The words of 3 to 10 letters in some lists, without accents, each with its lowest level."""
    levels: dict[str, int] = {}
    for path in FOLDER.glob(f"{pattern}.*"):
        level = int(path.suffix[1:])
        if level > HIGHEST_LEVEL:
            continue
        text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", path.read_text(encoding="utf-8")))
        for word in re.findall("^[A-Za-z]{3,10}$", text, re.MULTILINE):
            levels[word] = min(level, levels.get(word, level))

    if not levels:
        raise SystemExit(f"{FOLDER} has no list {pattern}; install Debian's scowl")
    return levels
