"""English plurals, always built from the singular: stripping endings instead would make a plan of planes."""

from collections.abc import Iterator

from circline.words.folding import Phrase

# These also end compounds: snowman, bookshelf, dormouse.
_ENDINGS = {
    "child": "children", "foot": "feet", "goose": "geese", "louse": "lice", "man": "men", "mouse": "mice",
    "person": "people", "tooth": "teeth", "calf": "calves", "dwarf": "dwarves", "half": "halves", "hoof": "hooves",
    "knife": "knives", "leaf": "leaves", "life": "lives", "loaf": "loaves", "scarf": "scarves", "shelf": "shelves",
    "thief": "thieves", "wharf": "wharves", "wife": "wives", "wolf": "wolves", "eau": "eaux", "arium": "aria",
}  # fmt: skip
_IRREGULAR = {
    "alga": "algae", "amoeba": "amoebae", "antenna": "antennae", "appendix": "appendices", "axis": "axes",
    "bacterium": "bacteria", "bus": "busses", "cactus": "cacti", "cherub": "cherubim", "crisis": "crises",
    "die": "dice", "elf": "elves", "fez": "fezzes", "formula": "formulae", "fungus": "fungi",
    "hippopotamus": "hippopotami", "index": "indices", "larva": "larvae", "matrix": "matrices", "medium": "media",
    "nebula": "nebulae", "nucleus": "nuclei", "oasis": "oases", "octopus": "octopi", "ox": "oxen", "penny": "pence",
    "phenomenon": "phenomena", "pupa": "pupae", "quiz": "quizzes", "radius": "radii", "self": "selves",
    "sarcophagus": "sarcophagi", "stadium": "stadia", "stylus": "styli", "vertebra": "vertebrae",
    "vertex": "vertices", "vortex": "vortices",
}  # fmt: skip
# The rules would make these of new, mar, Oman and so on.
_NOT_PLURALS = frozenset({
    "abs", "as", "his", "is", "its", "lens", "mars", "means", "news", "omen", "ramen", "slice", "us", "yes",
})  # fmt: skip
# Plurals that name something else than several of their singular.
_THINGS_OF_THEIR_OWN = frozenset({
    "bangs", "bellows", "blues", "braces", "briefs", "checkers", "customs", "draughts", "glasses", "goods", "jeans",
    "overalls", "pants", "rapids", "shades", "shorts", "slacks", "spectacles", "tights",
})  # fmt: skip


def plurals(phrase: Phrase) -> Iterator[Phrase]:
    """The phrase with any one word in the plural: hot dogs, cups of tea."""
    for place, word in enumerate(phrase):
        for plural in plurals_of_word(word):
            yield (*phrase[:place], plural, *phrase[place + 1 :])


def plurals_of_word(word: str) -> set[str]:
    if len(word) < 2 or not word.isascii():
        return set()
    forms = {word + ending for ending in _regular_endings(word)}
    if word.endswith("y") and word[-2] not in "aeo":
        forms.add(word[:-1] + "ies")
    forms.update(word.removesuffix(one) + many for one, many in _ENDINGS.items() if word.endswith(one))
    if word in _IRREGULAR:
        forms.add(_IRREGULAR[word])
    return forms - _NOT_PLURALS


def is_a_thing_of_its_own(letters: str) -> bool:
    """Glasses are not only several of a glass."""
    return letters in _THINGS_OF_THEIR_OWN


def _regular_endings(word: str) -> tuple[str, ...]:
    if word.endswith(("s", "x", "z", "sh")):
        return ("es",)
    # Watches but stomachs, tomatoes but pianos. Toes, however, are not several of "to".
    return ("s", "es") if word.endswith("ch") or (word.endswith("o") and len(word) > 3) else ("s",)
