"""English plurals and spellings.

A plural is always built from the singular: stripping endings instead would make a plan of planes.
"""

import re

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
_SPELLED_OUT = {
    "st": "saint", "mt": "mount", "dr": "doctor", "mr": "mister", "vs": "versus", "xmas": "christmas",
    "2": "two", "3": "three", "4": "four", "5": "five", "6": "six", "7": "seven", "8": "eight", "9": "nine",
}  # fmt: skip
# British spellings and their American ones. Each is the start of a word, so that its other forms follow.
_AMERICAN = {
    "aeroplane": "airplane", "aluminium": "aluminum", "catalogue": "catalog", "chequer": "checker", "chilli": "chili",
    "cosy": "cozy", "defence": "defense", "dialogue": "dialog", "doughnut": "donut", "grey": "gray",
    "jewellery": "jewelry", "licence": "license", "liquorice": "licorice", "mould": "mold", "moustache": "mustache",
    "offence": "offense", "omelette": "omelet", "plough": "plow", "programme": "program", "pyjama": "pajama",
    "sceptre": "scepter", "sulphur": "sulfur", "whisky": "whiskey", "woollen": "woolen", "yoghurt": "yogurt",
}  # fmt: skip
_BRITISH_STEM = re.compile("^(?:" + "|".join(_AMERICAN) + ")")
_BRITISH_ENDINGS = (
    (re.compile(r"(?<=\w\w[bilmnpv])our(?=s?$|ed|ful|ing|hood|ite)|(?<=^od)our"), "or"),
    (re.compile(r"(?<=\w\w[bt])re(?=s?$)"), "er"),
    (re.compile(r"(?<=\w{3}[lmnr]i)s(?=e[drs]?$|ing$|ation)"), "z"),
    (re.compile(r"(?<=\w{3}[kvw]e)ll(?=ing$|ed$|ers?$)"), "l"),
)


def plurals(word: str) -> set[str]:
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


def inflections(word: str) -> set[str]:
    return plurals(word) | {word.removesuffix("e") + ending for ending in ("ed", "ing")}


def respelled(phrase: tuple[str, ...]) -> tuple[str, ...]:
    """In American spelling, and with the abbreviations and small numbers of a phrase spelled out."""
    return tuple(_american(_SPELLED_OUT.get(word, word) if len(phrase) > 1 else word) for word in phrase)


def _american(word: str) -> str:
    word = _BRITISH_STEM.sub(lambda stem: _AMERICAN[stem[0]], word)
    for british, american in _BRITISH_ENDINGS:
        word = british.sub(american, word)
    return word


def _regular_endings(word: str) -> tuple[str, ...]:
    if word.endswith(("s", "x", "z", "sh")):
        return ("es",)
    # Watches but stomachs, tomatoes but pianos. Toes, however, are not several of "to".
    return ("s", "es") if word.endswith("ch") or (word.endswith("o") and len(word) > 3) else ("s",)
