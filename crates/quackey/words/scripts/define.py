"""Writes definitions.txt from meanings.txt and WordNet. Run it after any change to the list."""

from collections import defaultdict
from dataclasses import dataclass

import forms
import glosses
import lists
import wordnet

MOST_SENSES = 3
LONGEST_MEANING = 160
FAMILIAR_LEVEL = 50

PARTS = {"n": "noun", "v": "verb", "a": "adjective", "-": "adverb"}
# Asked what a word is, people think of a thing before an act, though texts use the verb more.
WEIGHTS = {"noun": 3.0, "adjective": 2.0, "verb": 1.0, "adverb": 1.0}
# They are too short to play, and their forms are not.
SHORT_BASES = {"ad", "ax", "be", "do", "ex", "go", "ox", "up"}


@dataclass(frozen=True)
class Line:
    """A line of meanings.txt."""

    part: str
    text: str
    """A meaning, or = and a base."""
    is_for_forms: bool


@dataclass(frozen=True)
class Reading:
    """A way to take a word: as itself or as a form of another, in one part of speech."""

    base: str
    part: str
    text: str
    uses: int
    is_labelled: bool = False
    is_for_forms: bool = False
    """Whether it is no familiar sense of the base, as "to put forward" is not of table."""

    def likelihood(self) -> float:
        return (self.uses + 1) * WEIGHTS[self.part]


class Lexicon:
    """WordNet, with the model-labelled meanings in front of it."""

    def __init__(self) -> None:
        self.levels = lists.built_in()
        self.bases = self.levels.keys() | SHORT_BASES
        self.offensive = lists.words("offensive")
        self.senses = wordnet.read_senses()
        self.irregular = wordnet.read_irregular_forms()

        self.labelled: dict[str, list[Line]] = defaultdict(list)
        for line in lists.lines("meanings"):
            word, mark, text = line.split(" ", 2)
            self.labelled[word].append(Line(PARTS[mark.strip("()")], text, mark.startswith("(")))

    def reading(self, base: str, part: str) -> Reading | None:
        senses = [sense for sense in self.senses.get(base, []) if sense.part == part]
        uses = sum(sense.uses for sense in senses)
        lines = [line for line in self.labelled.get(base, []) if line.part == part and line.text[0] != "="]
        if lines:
            written = "; ".join(line.text for line in lines)
            return Reading(base, part, written, uses, is_labelled=True, is_for_forms=lines[0].is_for_forms)

        if base not in self.offensive:
            senses = [sense for sense in senses if not sense.is_unwelcome]
        text = glosses.best(base, senses)
        return Reading(base, part, text, uses) if text else None

    def labelled_readings(self, word: str) -> list[Reading]:
        lines = self.labelled[word]
        found = []
        for line in [line for line in lines if not line.is_for_forms] or lines:
            if line.text[0] != "=":
                found.append(Reading(word, line.part, line.text, 0, is_labelled=True))
            elif pointed := self.reading(line.text[1:], line.part):
                found.append(Reading(pointed.base, line.part, pointed.text, 0, is_labelled=True))
            else:
                raise SystemExit(f"meanings.txt leads {word} to the {line.part} {line.text[1:]}, which has no meaning")
        return found

    def readings_by_ending(self, word: str, endings: list[tuple[str, str, str]]) -> list[Reading]:
        def is_far_rarer(candidate: tuple[str, str]) -> bool:
            """As develope is than developed."""
            return self.levels.get(candidate[0], 0) > max(self.levels[word], FAMILIAR_LEVEL)

        found: dict[str, Reading] = {}
        for base, part in sorted(forms.bases(word, endings, self.levels), key=is_far_rarer):
            # An innocent word is never led to an offensive one, as spiced would be to spic.
            is_fit = base in self.bases and (base not in self.offensive or word in self.offensive)
            if is_fit and part not in found and (reading := self.reading(base, part)):
                found[part] = reading
        return list(found.values())

    def inflected_readings(self, word: str) -> list[Reading]:
        irregular = self.irregular.get(word, [])
        found = [reading for base, part in irregular if base != word and (reading := self.reading(base, part))]
        # WordNet lists a word as its own base to say that it only looks like an inflection.
        settled = {part for _, part in irregular}
        regular = self.readings_by_ending(word, forms.INFLECTIONS)
        return found + [reading for reading in regular if reading.part not in settled]

    def readings(self, word: str) -> list[Reading]:
        """The likeliest first."""
        if word in self.labelled:
            return self.labelled_readings(word)

        own = [reading for part in WEIGHTS if (reading := self.reading(word, part))]
        inflected = self.inflected_readings(word)
        is_a_word_apart = word.endswith("er") and any(reading.part == "noun" for reading in own)
        if is_a_word_apart and word not in self.irregular:
            inflected = [reading for reading in inflected if reading.uses > 20 * max(one.uses for one in own)]

        # That washed is "clean by virtue of having been washed" adds nothing to the meaning of wash.
        if inflected:
            own = [reading for reading in own if word not in reading.text.split()]

        def rank(reading: Reading) -> float:
            # A base's uses are spread over all of its forms.
            is_plain_plural = reading.part == "noun" and word.endswith("s")
            share = 1 if reading.base == word or is_plain_plural else 1 / 4
            # Where nothing is counted, a word is first of all a form of its base.
            return reading.likelihood() * share + (0 if reading.base == word else 2)

        ranked = self.in_labelled_order(sorted(own + inflected, key=rank, reverse=True))
        return ranked or self.readings_by_ending(word, forms.DERIVATIONS)[:1] or self.readings_as_spelt_elsewhere(word)

    def in_labelled_order(self, readings: list[Reading]) -> list[Reading]:
        """Where the first reading's base has lines of its own, they choose and order its parts of speech."""
        labelled = [reading for reading in readings if reading.is_labelled and reading.base == readings[0].base]
        if not labelled:
            return readings

        base = labelled[0].base
        labelled = [reading for reading in labelled if not reading.is_for_forms] or labelled
        order = [line.part for line in self.labelled[base]]
        labelled.sort(key=lambda reading: order.index(reading.part))
        return labelled + [reading for reading in readings if reading.base != base]

    def readings_as_spelt_elsewhere(self, word: str) -> list[Reading]:
        for other in forms.american_spellings(word):
            if other in self.levels:
                return self.readings(other)
        return []


def is_as_familiar(word: str, first: Reading, other: Reading) -> bool:
    if other.is_labelled:
        return first.base == word or other.base in (word, first.base)
    if first.is_labelled:
        return False
    if other.base == word and first.base != word:
        return other.part == "noun" and other.uses > 0
    return first.base == word and other.uses > 0 and other.likelihood() >= first.likelihood() / 4


def meaning(word: str, readings: list[Reading]) -> str:
    """The first sense, and up to two more that are as familiar. A change of base is named."""
    first = readings[0]
    wanted = [first] + [other for other in readings[1:] if is_as_familiar(word, first, other)]

    senses: list[str] = []
    base = first.base
    for reading in wanted:
        for sense in reading.text.split("; "):
            shown = sense if reading.base == base else f"{reading.base}: {sense}"
            has_room = len(senses) < MOST_SENSES and len("; ".join([*senses, shown])) <= LONGEST_MEANING
            if not senses or (has_room and sense not in senses):
                senses.append(shown)
                base = reading.base
    return "; ".join(senses)


def main() -> None:
    lexicon = Lexicon()
    if strays := lexicon.labelled.keys() - lexicon.bases:
        raise SystemExit(f"meanings.txt has words that the list lacks: {sorted(strays)}")

    words_by_meaning: dict[tuple[str, str], list[str]] = defaultdict(list)
    for word in sorted(lexicon.levels):
        if readings := lexicon.readings(word):
            words_by_meaning[readings[0].base, meaning(word, readings)].append(word)

    rows = [f"{base}\t{' '.join(words)}\t{text}" for (base, text), words in sorted(words_by_meaning.items())]
    heading = "Made by scripts/define.py from WordNet and meanings.txt: a base, the words led to it, and its meaning."
    lists.write("definitions", heading, rows)


if __name__ == "__main__":
    main()
