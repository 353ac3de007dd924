"""What people call a list's columns and its levels, in each of Circline's languages."""

import math
import re
from collections.abc import Mapping
from enum import Enum, auto
from functools import cache, lru_cache
from typing import TypeVar

from circline.words.folding import fold, unaccented
from circline.words.spelling import identity

T = TypeVar("T")


class ColumnRole(Enum):
    WORD = auto()
    MAYBE_WORD = auto()
    """Holds the words only if no other column does. Alone at the top of a list, such a name is itself a word."""
    ALSO = auto()
    LEVEL = auto()
    OTHER = auto()
    """Known, and of no use to a deck."""


# The lines go by language: English, German, Spanish, French, Italian, Polish, Portuguese, Russian, Japanese, Chinese.
_TITLES = {
    ColumnRole.WORD: """
        word, words, word list, wordlist, word phrase, word or phrase, term, terms, phrase, phrases
        Wort, Wörter, Woerter, Wortliste, Begriff, Begriffe, Vokabel, Vokabeln
        palabra, palabras, término, términos, lista de palabras
        mot, mots, terme, termes, liste de mots
        parola, parole, termine, termini, vocabolo, vocaboli
        słowo, słowa, słówko, słówka, wyraz, wyrazy, hasło, hasła
        palavra, palavras, termo, termos, lista de palavras
        слово, слова, термин, термины, список слов
        単語, 言葉, ことば, お題, 語句, 用語, ワード, 単語リスト
        词, 词语, 单词, 词汇, 词条, 詞, 詞語, 單詞, 單字, 詞彙""",
    ColumnRole.MAYBE_WORD: """
        name, text, title, label, value, item, items, prompt, answer, noun, lemma, entry, headword
        Titel, Antwort, Lösung
        nombre, texto, respuesta
        nom, texte, réponse
        nome, testo, risposta
        nazwa, tekst, odpowiedź
        resposta
        название, текст, ответ
        名前, 名称, 答え
        名字, 题目, 答案""",
    ColumnRole.ALSO: """
        also, also accept, also accepted, other answer, other answers, accepted answer, accepted answers
        other accepted answer, other accepted answers, alternate, alternates, alternative, alternatives
        synonym, synonyms, alias, aliases
        auch, Synonyme, Alternativen, andere Antworten, weitere Antworten
        también, sinónimo, sinónimos, alternativas, otras respuestas
        aussi, synonymes, autres réponses
        anche, sinonimi, altre risposte
        także, też, również, synonim, synonimy, inne odpowiedzi
        também, outras respostas
        также, синоним, синонимы, другие ответы
        別名, 別解, 同義語, 類義語, 他の答え
        别名, 同义词, 近义词, 同義詞, 其他答案""",
    ColumnRole.LEVEL: """
        level, difficulty, difficulty level
        Stufe, Schwierigkeit, Schwierigkeitsgrad
        nivel, dificultad
        niveau, difficulté
        livello, difficoltà
        poziom, trudność, poziom trudności
        nível, dificuldade
        уровень, сложность, уровень сложности
        レベル, 難易度, 難しさ
        难度, 難度, 级别, 等级""",
    ColumnRole.OTHER: """
        category, topic, theme, type, tags, hint, hints, clue, clues, definition, description, meaning, translation
        note, notes, id, no, number, rank, count, frequency, language, part of speech, pos, example
        English, German, Spanish, French, Italian, Polish, Portuguese, Russian, Japanese, Chinese
        Kategorie, Thema, Hinweis, Beschreibung, Bedeutung, Übersetzung, Nr, Anzahl, Häufigkeit
        categoría, tema, pista, definición, descripción, significado, traducción, frecuencia
        catégorie, indice, traduction, fréquence
        indizio, definizione, descrizione, traduzione, frequenza
        kategoria, temat, podpowiedź, opis, tłumaczenie, liczba
        dica, definição, descrição, tradução, frequência
        категория, тема, подсказка, описание, перевод, частота, номер
        カテゴリ, カテゴリー, ジャンル, テーマ, ヒント, 意味, 読み, 番号
        类别, 分类, 主题, 提示, 释义, 拼音, 翻译, 序号, 词频""",
}
_LEVELS = {
    1: """
        easy, very easy, simple, basic, beginner, novice, elementary, A1, A2
        leicht, sehr leicht, einfach, Anfänger
        fácil, muy fácil, básico, principiante
        facile, très facile, débutant
        molto facile, semplice
        łatwy, łatwe, łatwa, początkujący, podstawowy
        muito fácil, iniciante
        лёгкий, лёгкая, лёгкие, легко, простой, простые, начальный, новичок
        簡単, かんたん, 易しい, やさしい, 初級
        简单, 簡單, 容易, 初级, 入门""",
    2: """
        medium, normal, moderate, intermediate, B1, B2
        mittel, mittelschwer
        medio, media, intermedio
        moyen, moyenne, intermédiaire
        normale
        średni, średnie, średnia, średniozaawansowany
        intermediário, intermédio
        средний, средняя, средние, средне
        普通, ふつう, 中級
        中等, 一般, 中级""",
    3: """
        hard, difficult, advanced, C1
        schwer, schwierig, fortgeschritten, Fortgeschrittene
        difícil, avanzado
        difficile, avancé
        avanzato
        trudny, trudne, trudna, zaawansowany
        avançado
        сложный, сложная, сложные, сложно, трудный, трудно, продвинутый
        難しい, むずかしい, 上級
        困难, 困難, 难, 高级""",
    4: """
        very hard, really hard, very difficult, expert, extreme, fiendish, C2
        sehr schwer, sehr schwierig, Experte, Profi
        muy difícil, experto
        très difficile
        molto difficile, esperto
        bardzo trudny, bardzo trudne, ekspert
        muito difícil, especialista
        очень сложный, очень сложно, эксперт
        とても難しい, 激ムズ, 超級, エキスパート
        非常难, 极难, 专家""",
}
_TOTALS = "total, sum, Summe, gesamt, totale, razem, suma, итого, всего, 合計, 合计, 总计"
_HINT = re.compile(r"[(（][^()（）]*[)）]")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_NUMBERED = re.compile(r"(\D*?) ?(\d+) ?[级級]?")
_STARS = re.compile(r"([★⭐]+)☆*")
_LONGEST_NAME = 60


@lru_cache(maxsize=1024)
def plain_name(text: str) -> str:
    """A title without its case, accents, punctuation and hints such as "(1 to 4)"."""
    return unaccented(" ".join(fold(_HINT.sub("", text)))) if len(text) <= _LONGEST_NAME else ""


def role_of(title: str) -> ColumnRole | None:
    name = plain_name(title)
    if (numbered := _NUMBERED.fullmatch(name)) and _roles().get(numbered[1]) is ColumnRole.ALSO:
        return ColumnRole.ALSO
    return _roles().get(name) or _roles().get(plain_name(_CAMEL_HUMP.sub(" ", title)))


def in_one_language(titles: Mapping[T, str]) -> list[T]:
    """The titles for words that are in English, or else in the first one's language. The rest translate them."""
    lines = [_each(line) for line in _TITLES[ColumnRole.WORD].strip().split("\n")] if len(titles) > 1 else []
    names = {key: plain_name(_CAMEL_HUMP.sub(" ", title)) for key, title in titles.items()}
    for line in lines[:1] + [line for name in names.values() for line in lines if name in line]:
        if found := [key for key, name in names.items() if name in line]:
            return found
    return list(titles)


def names_a_total(text: str) -> bool:
    return plain_name(text) in _each(_TOTALS)


def named_level(text: str) -> int | None:
    """The level that words such as "easy" or "Level 2" name. A bare number names none."""
    name = plain_name(_CAMEL_HUMP.sub(" ", text))
    if (numbered := _NUMBERED.fullmatch(name)) and (role_of(numbered[1]) is ColumnRole.LEVEL or name[-1] in "级級"):
        return int(numbered[2])
    return _levels().get(name.removeprefix("level ").removesuffix(" words"))


def level_in(text: str) -> float | None:
    """The level that a cell gives, which may be out of range."""
    folded = identity(text)
    if stars := _STARS.fullmatch(folded):
        return len(stars[1])
    try:
        number = float(folded.replace(",", "."))
    except ValueError:
        return named_level(text)
    return number if math.isfinite(number) else None


@cache
def _roles() -> dict[str, ColumnRole]:
    return {name: role for role, names in _TITLES.items() for name in _each(names)}


@cache
def _levels() -> dict[str, int]:
    return {name: level for level, names in _LEVELS.items() for name in _each(names)}


def _each(names: str) -> list[str]:
    return [plain_name(name) for name in re.split(r"[,\n]", names.strip())]
