"""Chooses among WordNet's senses of a word, and cuts a gloss to a line."""

import math
import re
from statistics import mean

from wordfreq import zipf_frequency

from wordnet import Sense

LONGEST_GLOSS = 110
SHORTEST_CLAUSE = 25

DATED = re.compile(r"\b(archaic|obsolete|formerly|former|medieval|ancient|horse-drawn|heraldry|nautical)\b")
# The Zipf frequency of the words in a gloss of middling plainness.
USUAL_PLAINNESS = 4.4


def plainness(sense: Sense) -> float:
    """An everyday sense is explained in everyday words, and a specialist's in rare ones."""
    words = re.findall(r"[a-z]{4,}", sense.gloss.split('"')[0])
    return mean(zipf_frequency(word, "en") for word in words) if words else USUAL_PLAINNESS


def familiarity(word: str, sense: Sense) -> float:
    """WordNet orders senses by a small sample of texts, which for most words says little or nothing."""
    weight = (sense.uses + 1) * math.pow(0.9, sense.number)
    weight *= math.pow(1.15, plainness(sense) - USUAL_PLAINNESS)
    if sense.is_usual_name:
        weight *= 1.8
    if re.search(rf'"[^"]*\b{word}', sense.gloss):
        weight *= 1.2
    if sense.is_technical:
        weight /= 1.5
    if DATED.search(sense.gloss.split('"')[0]):
        weight /= 2
    # An oak is a tree before it is timber, and an eel a fish before it is food.
    if sense.is_living_thing:
        weight *= 0.5 if re.search(r"\bwood of\b", sense.gloss) else 1.3
    return weight


def best(word: str, senses: list[Sense]) -> str | None:
    """The line for the most familiar of some senses."""
    if len(senses) > 1:
        senses = sorted(senses, key=lambda sense: -familiarity(word, sense))
    texts = [text for sense in senses if (text := line(sense))]

    # "To cut with a saw" will do for a verb, but a word that is its own whole gloss teaches nothing.
    telling = [text for text in texts if word not in text.split() or len(text.split()) > 4]
    telling.sort(key=lambda text: text.startswith("used especially"))
    return next(iter(telling or texts), None)


def line(sense: Sense) -> str:
    text = shorten(sense)
    if text and sense.part == "verb" and not re.match(r"(to|of|used|as|an?|the) ", text):
        return f"to {text}"
    return text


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
        clauses[0] += f", {clauses[1]}"

    text = re.sub(r"[,:]? *(e\.g|\().*", "", clauses[0]) or clauses[0]
    # These led into an example that has just been cut.
    text = re.sub(r",? (such as|as|especially|including|like)$", "", text)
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
