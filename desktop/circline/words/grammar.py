"""What differs from language to language in judging an answer: articles, plurals and ways to write one word.

The plural rules serve words whose plural no deck lists. They are generous, since a wrong form is seldom typed,
but keep an ending that mostly makes other words to those that take it: German -er would turn Fisch into Fischer.
"""

import re
from collections.abc import Iterator

from msgspec import Struct

from circline.words import english
from circline.words.folding import Phrase, fold
from circline.words.spelling import identity
from circline.words.term import ENGLISH_CODE, UNKNOWN_LANGUAGE

_TWO_LETTERS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "å": "aa", "ø": "oe"})
_LAST_VOWEL = re.compile(r"(?<![aeiou])(au|a|o|u)(?=[^aeiouäöü]*(?:e[lnr])?$)")
_UMLAUTS = {"au": "äu", "a": "ä", "o": "ö", "u": "ü"}
_UMLAUT = "¨"
"""Before an ending, it gives the stem's last vowel an umlaut if that can take one."""


class Grammar(Struct, frozen=True):
    articles: str = ""
    """A pattern for what may stand before a word."""
    endings: tuple[tuple[str, str], ...] = ()
    """Patterns for the end of a singular, each with what may replace it in the plural. The first that fits is used."""
    conjunction: str = ""
    """What & stands for."""
    plural_mark: str = ""
    """A pattern for the end of a word that is probably a plural, so that its singular is accepted too."""
    spells_out_umlauts: bool = False
    is_english: bool = False
    """English has regular plurals, accents that tell no words apart, and a long list of lookalikes."""

    def letters(self, text: str) -> str:
        return "".join(self.phrase(text))

    def phrase(self, text: str) -> Phrase:
        return fold(text.replace("&", f" {self.conjunction} ") if self.conjunction else text)

    def phrasings(self, text: str) -> set[Phrase]:
        """The text folded, with and without its article, and in each of its accepted spellings."""
        spellings = {text := identity(text)}
        if self.articles and (article := re.match(self.articles, text)):
            spellings.add(text[article.end() :])
        if self.spells_out_umlauts and not text.isascii():
            spellings |= {spelling.translate(_TWO_LETTERS) for spelling in spellings}
        phrases = {phrase for spelling in spellings if (phrase := self.phrase(spelling))}
        return phrases | set(map(english.respelled, phrases)) if self.is_english else phrases

    def plurals(self, phrase: Phrase) -> Iterator[Phrase]:
        """With any one word in the plural (cups of tea), or with both of two (osos polares)."""
        for place, word in enumerate(phrase):
            for plural in self._plurals_of(word):
                yield (*phrase[:place], plural, *phrase[place + 1 :])
        if len(phrase) == 2 and not self.is_english:
            yield from ((one, other) for one in self._plurals_of(phrase[0]) for other in self._plurals_of(phrase[1]))

    def looks_plural(self, letters: str) -> bool:
        return bool(self.plural_mark and re.search(f"(?:{self.plural_mark})$", letters))

    def _plurals_of(self, word: str) -> set[str]:
        if self.is_english:
            return english.plurals(word)
        for singular, plurals in self.endings if len(word) > 1 else ():
            if ending := re.search(f"(?:{singular})$", word):
                return {_with_ending(word[: ending.start()], plural) for plural in plurals.split()} - {word}
        return set()


def _with_ending(stem: str, ending: str) -> str:
    if ending.startswith(_UMLAUT):
        return _LAST_VOWEL.sub(lambda vowel: _UMLAUTS[vowel[0]], stem) + ending.removeprefix(_UMLAUT)
    return stem + ending


def _words(words: str) -> str:
    return f"(?:{'|'.join(words.split())}) "


def _after(endings: str) -> str:
    return "|".join(f"(?<={ending})" for ending in endings.split())


_GERMAN_IN_ER = (
    "bad band bild blatt brett buch dach dorf fach fass feld geist gesicht gespenst glas gott grab gras haus holz horn"
    " huhn kalb kind kleid korn kraut lamm land licht lied loch mann mund nest rad rind schild schloss schwert strauch"
    " tal tuch volk wald wort wurm"
)
_ENGLISH_ARTICLES = _words("a an the some")
_ARABIC_ARTICLE = r"ال(?=\w\w)"
_SCANDINAVIAN = Grammar(
    _words("en ett et ei den det"),
    (("a", "or"), ("e", "ar er en"), ("(?<=[iouyåäöæø])", "r er ar"), ("", "ar er")),
    spells_out_umlauts=True,
)

_GRAMMARS = {
    ENGLISH_CODE: Grammar(_ENGLISH_ARTICLES, conjunction="and", spells_out_umlauts=True, is_english=True),
    # Most lists that give no sign of their language are English with many names in them.
    UNKNOWN_LANGUAGE: Grammar(
        "|".join((_ENGLISH_ARTICLES, _words("der die das eine? l[aeo]s? un[aeo]? el il uma? de het een"), "l'")),
        conjunction="and",
        spells_out_umlauts=True,
        is_english=True,
    ),
    "ar": Grammar(_ARABIC_ARTICLE, (("ه", "ات"),)),
    "da": _SCANDINAVIAN,
    "de": Grammar(
        _words("der die das den dem des ein eine einen einem einer 'ne 'n"),
        (
            (_after("^ei spiegelei osterei"), "er"),
            ("(?<=e)", "n"),
            ("(?<=ei|au)", "en e"),
            ("(?<=[aiouy])", "s"),
            ("(?<=nis|bus)", "se"),
            ("(?<=\\w{3}in)", "nen e"),
            ("(?<=\\w\\we[lr])", "n ¨"),
            ("(?<=\\w\\wen)", "¨"),
            (_after(_GERMAN_IN_ER), "e ¨er"),
            ("(?<=\\w[ie])um", "en"),
            ("", "e en s ¨e"),
        ),
        "und",
        "en|[aiouy]s",
        spells_out_umlauts=True,
    ),
    "el": Grammar(_words("ο η το οι τα [εέ]νας? μ[ιί]α"), (("[οό]σ", "οι"), ("[αη]", "εσ"), ("ο", "α"), ("ι", "ια"))),
    "es": Grammar(
        _words("el la los las un una unos unas"),
        (("z", "ces"), ("(?<=[aeiouáéó])", "s"), ("(?<=[íúdjlnrsxy])", "es"), ("", "s")),
        "y",
        "s",
    ),
    "fa": Grammar(endings=(("", "ها"),)),
    "fi": Grammar(endings=(("(?<=[aeiouyäö])", "t"),)),
    "fr": Grammar(
        "(?:de )?l'|" + _words("le la les un une des du de.la"),
        (("(?<=[sxz])", ""), ("(?<=[aeo]u)", "x s"), ("al", "aux als"), ("ail", "aux ails"), ("", "s")),
        "et",
        "[sx]",
    ),
    "he": Grammar(r"ה(?=\w\w)", (("ה", "ות"), ("ם", "מים"), ("ן", "נים"), ("", "ים ות"))),
    "hu": Grammar(_words("a az egy"), (("a", "ák"), ("e", "ék"), ("(?<=[iíóőúű])", "k"), ("", "ok ek ak ök"))),
    "it": Grammar(
        "(?:l|un|dell)'|" + _words("il lo la i gli le un uno una del dello della dei degli delle"),
        (("(?<=[cg])o", "hi i"), ("(?<=[cg])a", "he"), ("(?<=[cg])ia", "e ie"), ("io", "i"), ("[oe]", "i"), ("a", "e")),
        "e",
        "i|he",
    ),
    "ko": Grammar(endings=(("", "들"),)),
    "nb": _SCANDINAVIAN,
    "nl": Grammar(
        _words("de het een 't"),
        (("(?<=[aeiouy])", "s"), ("(?<=\\w\\we[lmnr])", "s en"), ("s", "sen zen ssen"), ("f", "ven"), ("", "en")),
        "en",
        "en",
    ),
    "no": _SCANDINAVIAN,
    "pl": Grammar(
        endings=(
            ("(?<=[kg])a", "i"),
            ("a", "y e"),
            ("[oe]", "a"),
            ("ek", "ki"),
            ("i?ec", "ce"),
            ("ń", "nie"),
            ("ś", "sie"),
            ("ć", "cie ci"),
            ("(?<=[kg])", "i"),
            ("(?<=[cjlż])|(?<=[crs]z)", "e"),
            ("", "y"),
        ),
        conjunction="i",
        plural_mark="[iy]",
    ),
    "pt": Grammar(
        _words("o a os as um uma uns umas"),
        (
            ("ão", "ões ães ãos"),
            ("m", "ns"),
            ("el", "éis"),
            ("ol", "óis"),
            ("i?l", "is"),
            ("(?<=[rsz])", "es"),
            ("", "s"),
        ),
        "e",
        "s",
    ),
    "ru": Grammar(
        endings=(
            ("(?<=[гкхжчшщ])а", "и"),
            ("а", "ы"),
            ("[яьй]", "и"),
            ("о", "а"),
            ("е", "я"),
            ("(?<=\\w\\w\\w)[ое]к", "ки"),
            ("ец", "цы"),
            ("(?<=[гкхжчшщ])", "и"),
            ("(?<![иуыэю])", "ы"),
        ),
        conjunction="и",
        plural_mark="[иы]",
    ),
    "sv": _SCANDINAVIAN,
    "tr": Grammar(_words("bir"), (("", "lar ler"),), plural_mark="l[ae]r"),
    "uk": Grammar(endings=(("а", "и і"), ("[яь]", "і"), ("о", "а"), ("", "и"))),
    "vi": Grammar(_words("con cái chiếc quả một")),
    "zh": Grammar(
        "[一两兩这這那][个個只隻条條把张張辆輛本头頭匹棵朵座架艘件双雙支根块塊颗顆台臺杯顶頂间間位片副面扇] ?"
    ),
}
_WITHOUT_RULES = Grammar()


def grammar_of(language: str) -> Grammar:
    return _GRAMMARS.get(language, _WITHOUT_RULES)
