"""Reads the checked-in lists, as build.rs does."""

from pathlib import Path

FOLDER = Path(__file__).resolve().parent.parent
HIGHEST_COMMON_LEVEL = 35


def lines(name: str) -> list[str]:
    text = (FOLDER / f"{name}.txt").read_text()
    return [line for line in text.splitlines() if line and not line.startswith("#")]


def words(name: str) -> set[str]:
    return {word for line in lines(name) for word in line.split()}


def levels(name: str) -> dict[str, int]:
    return {word: int(level) for word, level in map(str.split, lines(name))}


def built_in() -> dict[str, int]:
    """Every word of the built-in list, with its level."""
    merged = levels("scowl") | levels("additions")
    removals = words("removals")
    return {word: level for word, level in merged.items() if word not in removals}


def write(name: str, heading: str, rows: list[str]) -> None:
    (FOLDER / f"{name}.txt").write_text("\n".join([f"# {heading}", *rows, ""]))
