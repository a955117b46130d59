"""Finds the words that a word could be a form of, by its ending."""

import re
from collections.abc import Container, Iterator

# An inflection's ending, what its base has there, and the parts of speech that take it.
INFLECTIONS = [
    ("s", "", "noun verb"),
    ("es", "", "noun verb"),
    ("ies", "y", "noun verb"),
    ("men", "man", "noun"),
    ("ed", "e", "verb"),
    ("ed", "", "verb"),
    ("ied", "y", "verb"),
    ("ing", "e", "verb"),
    ("ing", "", "verb"),
    ("er", "e", "adjective"),
    ("er", "", "adjective"),
    ("ier", "y", "adjective"),
    ("est", "e", "adjective"),
    ("est", "", "adjective"),
    ("iest", "y", "adjective"),
]
# The same for derived words, which are led to a base only if nothing else defines them.
DERIVATIONS = [
    ("ly", "", "adjective"),
    ("ily", "y", "adjective"),
    ("ly", "le", "adjective"),
    ("ally", "", "adjective"),
    ("ness", "", "adjective"),
    ("iness", "y", "adjective"),
]
# A part of a British spelling, and the same part of the American one.
RESPELLINGS = [("is", "iz"), ("ys", "yz"), ("our", "or"), ("ae", "e"), ("ll", "l")]


def bases(word: str, endings: list[tuple[str, str, str]], words: Container[str]) -> Iterator[tuple[str, str]]:
    """Each base that the ending allows, with its part of speech, the likeliest first."""
    for ending, restored, parts in endings:
        stem = word.removesuffix(ending)
        if stem == word or not takes(stem, ending, words):
            continue

        candidates = [stem + restored]
        if not restored and ending[0] in "ei":
            if re.search(r"(.)\1$", stem):
                candidates.append(stem[:-1])
            elif ending != "es" and doubles_its_last_letter(stem):
                continue
        yield from ((base, part) for base in candidates for part in parts.split())


def takes(stem: str, ending: str, words: Container[str]) -> bool:
    if ending == "s":
        return not stem.endswith("s")
    if ending == "es":
        return bool(re.search("([sxzo]|[cs]h)$", stem))
    # Nothing is fivest, so a fiver is not more five.
    if ending in ("er", "ier"):
        return f"{stem}{ending[:-1]}st" in words
    return True


def doubles_its_last_letter(stem: str) -> bool:
    """As bar does in barred, so that bared is no form of it."""
    return bool(re.fullmatch("[^aeiouy]*[aeiou][^aeiouwxys]", stem))


def american_spellings(word: str) -> Iterator[str]:
    for british, american in RESPELLINGS:
        before, found, after = word.rpartition(british)
        if found and len(before) > 2:
            yield before + american + after
