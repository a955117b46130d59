"""Reads WordNet's senses, as Debian's wordnet-base and wordnet-sense-index install them."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path("/usr/share/wordnet")
FILES = {"noun": "noun", "verb": "verb", "adjective": "adj", "adverb": "adv"}
PART_OF_KEY = {"1": "noun", "2": "verb", "3": "adjective", "4": "adverb", "5": "adjective"}

# The numbers of the lexicographers' files of animals and plants.
LIVING_THINGS = {"05", "20"}
# The usage domains of disparagement, ethnic slurs and obscenity.
UNWELCOME_USAGE = re.compile(r";u (06717170|06718862|07124340) n")
UNWELCOME_GLOSS = re.compile(r"\b(offensive (term|name)|obscene term|derogatory|disparaging|slur|vulgar slang)")


@dataclass(frozen=True)
class Sense:
    """One meaning of a word."""

    part: str
    number: int
    uses: int
    """How often it is tagged in WordNet's sample of texts."""
    gloss: str
    synonyms: tuple[str, ...]
    is_unwelcome: bool
    is_usual_name: bool
    """Whether WordNet names the meaning first by this word."""
    is_living_thing: bool
    is_technical: bool
    """Whether WordNet files the meaning under a subject, such as baseball or physics."""


def read_senses() -> dict[str, list[Sense]]:
    """The senses of each word that is spelt in lower case, which leaves out names and acronyms."""
    synsets = {part: (FOLDER / f"data.{name}").read_bytes() for part, name in FILES.items()}

    senses: dict[str, list[Sense]] = defaultdict(list)
    for line in (FOLDER / "index.sense").read_text().splitlines():
        key, offset, number, uses = line.split()
        word, place = key.split("%")
        part = PART_OF_KEY[place[0]]
        data = synsets[part]
        head, gloss = data[int(offset) : data.index(b"\n", int(offset))].decode().split(" | ", 1)

        spellings = spellings_in(head)
        if word not in spellings:
            continue
        synonyms = tuple(other.replace("_", " ") for other in spellings if other != word)
        is_unwelcome = bool(UNWELCOME_USAGE.search(head) or UNWELCOME_GLOSS.search(gloss))
        is_usual_name = spellings[0] == word
        is_living_thing = head.split()[1] in LIVING_THINGS
        is_technical = " ;c " in head
        sense = Sense(
            part,
            int(number),
            int(uses),
            gloss.strip(),
            synonyms,
            is_unwelcome,
            is_usual_name,
            is_living_thing,
            is_technical,
        )
        senses[word].append(sense)

    # A compound is found whether or not it is written as one word.
    for word in sorted(senses):
        joined = word.replace("-", "").replace("_", "")
        if joined not in senses:
            senses[joined] = senses[word]
    return dict(senses)


def spellings_in(head: str) -> list[str]:
    fields = head.split()
    count = int(fields[3], 16)
    return [re.sub(r"\(.*", "", spelling) for spelling in fields[4 : 4 + 2 * count : 2]]


def read_irregular_forms() -> dict[str, list[tuple[str, str]]]:
    """For a form such as geese, each base and its part of speech."""
    forms: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for part, name in FILES.items():
        for line in (FOLDER / f"{name}.exc").read_text().splitlines():
            form, *bases = line.split()
            forms[form].extend((base, part) for base in bases)
    return dict(forms)
