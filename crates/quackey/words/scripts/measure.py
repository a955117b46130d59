"""Measures the checked-in list against wordfreq, and fails if it misses a target. It writes nothing."""

import sys

from wordfreq import zipf_frequency

import lists

RARE_ZIPF = 1.5
FREQUENT_ZIPF = 3.5
MOST_RARE = 0.03
# A word that is no rarer than either of these must have a meaning.
LIKELY_LEVEL = 60
LIKELY_ZIPF = 2.0


def share(label: str, part: set[str], whole: set[str]) -> float:
    print(f"{label}: {len(part):,} of {len(whole):,} ({len(part) / len(whole):.2%})")
    return len(part) / len(whole)


def main() -> None:
    levels = lists.built_in()
    zipf = {word: zipf_frequency(word, "en") for word in levels}
    fit = levels.keys() - lists.words("offensive")
    common = {word for word in fit if levels[word] <= lists.HIGHEST_COMMON_LEVEL}
    frequent = {word for word in fit if zipf[word] >= FREQUENT_ZIPF}
    defined = {word for line in lists.lines("definitions") for word in line.split("\t")[1].split()}

    rare = {word for word in common if zipf[word] < RARE_ZIPF}
    rare_share = share(f"Common words under Zipf {RARE_ZIPF}", rare, common)
    share(f"Inoffensive words at Zipf {FREQUENT_ZIPF} or more that are common", frequent & common, frequent)
    overlooked = frequent - common - lists.words("names") - lists.words("uncommon")
    print("Of the rest, not labelled as a name or a fragment:", " ".join(sorted(overlooked)) or "none")

    for level in sorted(set(levels.values())):
        of_level = {word for word in levels if levels[word] == level}
        share(f"Words of level {level} with a meaning", of_level & defined, of_level)
    share("All words with a meaning", levels.keys() & defined, set(levels))
    unexplained = {word for word in levels if levels[word] <= LIKELY_LEVEL or zipf[word] >= LIKELY_ZIPF} - defined
    print("Likely words with none:", " ".join(sorted(unexplained)) or "none")

    if rare_share >= MOST_RARE or overlooked or unexplained:
        sys.exit("a target is missed")


if __name__ == "__main__":
    main()
