"""Writes definitions.txt from WordNet and meanings.txt. Run it after any change to the list."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import lists
import wordnet
from wordnet import Sense

LONGEST_GLOSS = 110
LONGEST_PAIR = 150
SHORTEST_CLAUSE = 25

# An inflection's ending, what its base has there, and the parts of speech that take it.
ENDINGS = [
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
    ("er", "e", "verb"),
    ("er", "", "verb"),
    ("ers", "e", "verb"),
    ("ers", "", "verb"),
    ("ings", "e", "verb"),
    ("ings", "", "verb"),
]
# Asked what a word is, people think of a thing before an act, though texts use the verb more.
WEIGHTS = {"noun": 3.0, "adjective": 2.0, "verb": 1.0, "adverb": 1.0}


@dataclass(frozen=True)
class Reading:
    """A way to take a word: as itself or as a form of another, in one part of speech."""

    base: str
    part: str
    text: str
    uses: int
    is_labelled: bool = False

    def likelihood(self) -> float:
        return (self.uses + 1) * WEIGHTS[self.part]


def precedence(sense: Sense) -> tuple[float, int]:
    """WordNet orders senses by a small sample of texts, which for most words says little or nothing."""
    weight = sense.uses + 1.0
    if sense.is_usual_name:
        weight *= 1.8
    if sense.is_technical:
        weight /= 1.5
    # An oak is a tree before it is timber, and an eel a fish before it is food.
    if sense.is_living_thing:
        weight *= 0.5 if re.search(r"\bwood of\b", sense.gloss) else 1.3
    return -weight, sense.number


def shorten(sense: Sense) -> str:
    """The gloss without its examples and asides, and cut at a clause if it is still long."""
    text = re.split(r'[;:,]? *"', sense.gloss)[0].replace("`", "'")
    text = re.sub(r"(?<= )\(\w+\)(?=\w)", "", text)
    while re.search(r"\([^()]*\)", text):
        text = re.sub(r" *\([^()]*\)", "", text)
    clauses = [clause.strip(" ,:.") for clause in text.split(";") if clause.strip(" ,:.")]
    if not clauses:
        return ", ".join(sense.synonyms[:2])

    # Some glosses open with a note on the word or on where the thing is found.
    if len(clauses) > 1 and re.match(r"(of|used (of|in|as|especially)|quantifier|(an? )?[\w ]*term)\b", clauses[0]):
        clauses[0] += f"; {clauses[1]}"

    text = re.sub(r"[,:]? *(e\.g|\().*", "", clauses[0]) or clauses[0]
    if len(text) <= LONGEST_GLOSS:
        return text

    joints = re.finditer(r", |: | -- | (?=(that|which|who|used|especially|usually|having|with) )", text)
    for joint in reversed(list(joints)):
        clause = text[: joint.start()]
        if SHORTEST_CLAUSE <= len(clause) <= LONGEST_GLOSS and not is_dangling(clause):
            return clause
    return text[:LONGEST_GLOSS].rsplit(" ", 1)[0] + "…"


def is_dangling(clause: str) -> bool:
    joiners = "an?|the|and|or|but|of|in|to|by|on|for|from|with|is|are|so|such|that"
    wants_with = "covered|filled|associated|concerned|equipped|marked|mixed|made|flavored|lined|topped|coated|combined"
    return bool(re.search(rf"\b({joiners}|{wants_with}|\w+ly)$", clause))


class Lexicon:
    """WordNet, with the model-labelled meanings in front of it."""

    def __init__(self) -> None:
        self.levels = lists.built_in()
        self.offensive = lists.words("offensive")
        self.senses = wordnet.read_senses()
        self.irregular = wordnet.read_irregular_forms()
        self.labelled: dict[str, dict[str, str]] = defaultdict(dict)
        self.pointers: dict[str, tuple[str, str]] = {}

        parts = {"n": "noun", "v": "verb", "a": "adjective", "-": "adverb"}
        for line in lists.lines("meanings"):
            word, mark, text = line.split(" ", 2)
            if text.startswith("="):
                self.pointers[word] = (text[1:], parts[mark])
            else:
                self.labelled[word][parts[mark]] = text

    def reading(self, base: str, part: str) -> Reading | None:
        senses = [sense for sense in self.senses.get(base, []) if sense.part == part]
        uses = sum(sense.uses for sense in senses)
        if part in self.labelled.get(base, {}):
            return Reading(base, part, self.labelled[base][part], uses, is_labelled=True)

        if base not in self.offensive:
            senses = [sense for sense in senses if not sense.is_unwelcome]
        texts = [shorten(sense) for sense in sorted(senses, key=precedence)]
        texts = [text for text in texts if text]
        if not texts:
            return None
        # "Cut with a saw" will do for a verb, but a word that is its own whole gloss teaches nothing.
        telling = [text for text in texts if base not in text.split() or len(text.split()) > 3]
        return Reading(base, part, (telling or texts)[0], uses)

    def own_readings(self, word: str) -> list[Reading]:
        parts = self.labelled.get(word) or WEIGHTS
        return [reading for part in parts if (reading := self.reading(word, part))]

    def readings_by_ending(self, word: str, endings: list[tuple[str, str, str]]) -> list[Reading]:
        found: dict[str, Reading] = {}
        for base, part in bases(word, endings):
            # An innocent word is never led to an offensive one, as spiced would be to spic.
            is_fit = base in self.levels and (base not in self.offensive or word in self.offensive)
            if is_fit and part not in found and (reading := self.reading(base, part)):
                found[part] = reading
        return list(found.values())

    def inflected_readings(self, word: str) -> list[Reading]:
        irregular = self.irregular.get(word, [])
        found = [reading for base, part in irregular if base != word and (reading := self.reading(base, part))]
        # WordNet lists a word as its own base to say that it only looks like an inflection.
        settled = {part for _, part in irregular}
        return found + [reading for reading in self.readings_by_ending(word, ENDINGS) if reading.part not in settled]

    def readings(self, word: str) -> list[Reading]:
        """The likeliest first."""
        if word in self.pointers:
            base, part = self.pointers[word]
            pointed = self.reading(base, part)
            if pointed is None:
                raise SystemExit(f"meanings.txt leads {word} to the {part} {base}, which has no meaning")
            return [pointed]

        own = self.own_readings(word)
        if word in self.labelled:
            return own

        inflected = self.inflected_readings(word)
        is_a_word_apart = word.endswith("er") and any(reading.part == "noun" for reading in own)
        if is_a_word_apart and word not in self.irregular:
            inflected = [reading for reading in inflected if reading.uses > 20 * max(one.uses for one in own)]

        # That washed is "clean by virtue of having been washed" adds nothing to the meaning of wash.
        if inflected:
            own = [reading for reading in own if word not in reading.text.split()]

        def rank(reading: Reading) -> tuple[bool, float]:
            # A base's uses are spread over all of its forms.
            share = 1 if reading.base == word else 1 / 4
            is_plain_plural = reading.base != word and reading.part == "noun" and word.endswith("s")
            return reading.is_labelled, reading.likelihood() * (1 if is_plain_plural else share)

        ranked = sorted(own + inflected, key=rank, reverse=True)
        return ranked or self.readings_by_ending(word, DERIVATIONS)[:1] or self.readings_as_spelt_elsewhere(word)

    def readings_as_spelt_elsewhere(self, word: str) -> list[Reading]:
        for british, american in [("is", "iz"), ("ys", "yz"), ("our", "or"), ("ae", "e"), ("ll", "l")]:
            before, found, after = word.rpartition(british)
            other = before + american + after
            if found and len(before) > 2 and other in self.levels:
                return self.readings(other)
        return []


def bases(word: str, endings: list[tuple[str, str, str]]) -> Iterator[tuple[str, str]]:
    for ending, restored, parts in endings:
        if not word.endswith(ending) or (ending == "s" and word.endswith("ss")):
            continue
        stem = word.removesuffix(ending)
        if ending == "es" and not re.search("([sxzo]|[cs]h)$", stem):
            continue

        candidates = [stem + restored]
        if not restored and ending[0] in "ei" and re.search(r"(.)\1$", stem):
            candidates.append(stem[:-1])
        yield from ((base, part) for base in candidates for part in parts.split())


def second_meaning(word: str, readings: list[Reading]) -> str:
    """Another reading, where it is about as likely, or is the word's own beside its base's."""
    first, *others = readings
    for other in others:
        is_own = other.base == word
        if first.base == word:
            is_wanted = other.is_labelled or other.likelihood() >= first.likelihood() / 4
        elif is_own:
            is_wanted = other.part == "noun" or other.uses > 0
        else:
            is_wanted = other.is_labelled and other.base == first.base

        label = f"({other.part})" if other.base == first.base else f"{other.base}:"
        if is_wanted and other.text != first.text and len(first.text) + len(other.text) <= LONGEST_PAIR:
            return f"; {label} {other.text}"
    return ""


def main() -> None:
    lexicon = Lexicon()
    strays = (lexicon.labelled.keys() | lexicon.pointers.keys()) - lexicon.levels.keys()
    if strays:
        raise SystemExit(f"meanings.txt has words that the list lacks: {sorted(strays)}")

    words_by_meaning: dict[tuple[str, str], list[str]] = defaultdict(list)
    for word in sorted(lexicon.levels):
        if readings := lexicon.readings(word):
            text = readings[0].text + second_meaning(word, readings)
            words_by_meaning[readings[0].base, text].append(word)

    rows = [f"{base}\t{' '.join(words)}\t{text}" for (base, text), words in sorted(words_by_meaning.items())]
    heading = "Made by scripts/define.py from WordNet and meanings.txt: a base, the words led to it, and its meaning."
    lists.write("definitions", heading, rows)


if __name__ == "__main__":
    main()
