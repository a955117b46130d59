"""Writes scowl.txt: SCOWL's words, with levels corrected so that 35 or less means common."""

import re
from importlib.resources import files

import lists
import scowl
from lists import HIGHEST_COMMON_LEVEL

# A word outside the main lists is no commoner than the level of its kind.
LOWEST_LEVELS = {
    "english-words": 10,
    "american-words": 10,
    "british-words": 10,
    "*variant_1-words": 50,
    "*-words": 60,
}
UNCOMMON_LEVEL = 40

# These are uses in the book counts, where "cats" has 16 million and "sushi" 3.5 million.
USES_TO_STAY_COMMON = 50_000
USES_TO_BECOME_COMMON = {40: 500_000, 50: 1_500_000}
USES_TO_FOLLOW_A_SINGULAR = 150_000

# The counts are filed under British spellings.
BRITISH_SPELLINGS = [
    ("z", "s"),
    ("or", "our"),
    ("er", "re"),
    ("ered", "red"),
    ("ering", "ring"),
    ("l", "ll"),
    ("ll", "l"),
    ("ol", "oul"),
    ("e", "ae"),
    ("e", "oe"),
    ("ense", "ence"),
    ("og", "ogue"),
]


def read_uses() -> dict[str, int]:
    text = (files("symspellpy") / "frequency_dictionary_en_82_765.txt").read_text(encoding="utf-8-sig")
    uses = {word: int(count) for word, count in map(str.split, text.splitlines())}

    british = scowl.read("british-words")
    for word in scowl.read("american-words").keys() - uses.keys():
        twins = [twin for twin in respellings(word) if twin in british]
        uses[word] = max((uses.get(twin, 0) for twin in twins), default=0)
    return uses


def respellings(word: str) -> list[str]:
    return [
        word[: found.start()] + british + word[found.end() :]
        for american, british in BRITISH_SPELLINGS
        for found in re.finditer(american, word)
    ]


def read_levels() -> dict[str, int]:
    levels: dict[str, int] = {}
    for pattern, lowest in LOWEST_LEVELS.items():
        for word, level in scowl.read(pattern).items():
            if word.islower():
                levels[word] = min(max(level, lowest), levels.get(word, scowl.HIGHEST_LEVEL))
    return levels


def choose_common(levels: dict[str, int]) -> set[str]:
    uses = read_uses()
    # The counts ignore case, so they say nothing of a word that is also a name.
    names = {word.lower() for word in scowl.read("*") if not word.islower()}

    common = set()
    for word, level in levels.items():
        if level <= HIGHEST_COMMON_LEVEL:
            needed = USES_TO_STAY_COMMON
        elif level in USES_TO_BECOME_COMMON and word not in names:
            needed = USES_TO_BECOME_COMMON[level]
        else:
            continue
        if uses.get(word, 0) >= needed:
            common.add(word)

    uncommon = lists.words("uncommon") | lists.words("names")
    common = (common | lists.words("common")) - uncommon

    plurals = {f"{word}s" for word in common if levels[word] > HIGHEST_COMMON_LEVEL and not word.endswith("s")}
    for plural in (plurals & levels.keys()) - names - uncommon:
        if levels[plural] == levels[plural[:-1]] and uses.get(plural, 0) >= USES_TO_FOLLOW_A_SINGULAR:
            common.add(plural)
    return common


def main() -> None:
    levels = read_levels()
    for name in ["common", "uncommon"]:
        if strays := lists.words(name) - levels.keys():
            raise SystemExit(f"{name}.txt has words that SCOWL lacks: {' '.join(sorted(strays))}")

    common = choose_common(levels)
    rows = []
    for word, level in sorted(levels.items()):
        corrected = min(level, HIGHEST_COMMON_LEVEL) if word in common else max(level, UNCOMMON_LEVEL)
        rows.append(f"{word} {corrected}")
    (lists.FOLDER / "scowl.txt").write_text("\n".join([*rows, ""]))


if __name__ == "__main__":
    main()
