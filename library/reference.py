"""The page on which a player reads and searches a rulebook."""

import re
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from django.utils.translation import get_language

from library.chapters import Article, Chapter, chapters_of
from rules.schema.book import Book
from rules.words import fold

MAX_QUERY = 100


def context_for(book: Book, query: str) -> dict[str, Any]:
    query = query[:MAX_QUERY]
    language = get_language()
    return {
        "book_name": book.name.in_language(language),
        "about": book.text.in_language(language),
        "credit": book.credit.in_language(language),
        "accent": book.accent,
        "chapters": search(chapters_of(book), query),
        "query": query,
    }


def search(chapters: list[Chapter], query: str) -> list[Chapter]:
    """The chapters, cut down to the articles that have every word of the query."""
    whole_text = " ".join(_searchable_text(article) for chapter in chapters for article in chapter.articles)
    wanted = [_spellings(word, whole_text) for word in re.findall(r"\w+", fold(query))]
    found = []
    for chapter in chapters:
        articles = [article for article in chapter.articles if _has_every_word(article, wanted)]
        if articles:
            found.append(replace(chapter, articles=articles))
    return found


def articles_mentioning(book: Book, name: str) -> list[str]:
    """The names of the articles that mention a name. A long name may end in another letter, as Russian cases do."""
    stem = name[:-1] if len(name) > 4 else name
    pattern = re.compile(rf"\b{re.escape(fold(stem))}")
    articles = [article for chapter in chapters_of(book) for article in chapter.articles]
    return [article.name for article in articles if pattern.search(_searchable_text(article))]


def _spellings(word: str, whole_text: str) -> list[str]:
    """The word itself, or if the rulebook lacks it, the rulebook's words that are spelt nearly like it."""
    if word in whole_text:
        return [word]
    return get_close_matches(word, set(re.findall(r"\w+", whole_text)), cutoff=0.8)


def _has_every_word(article: Article, wanted: list[list[str]]) -> bool:
    text = _searchable_text(article)
    return all(any(spelling in text for spelling in spellings) for spellings in wanted)


def _searchable_text(article: Article) -> str:
    parts = [article.name, article.text]
    parts += [row.name for row in article.fire_table]
    for line in article.lines:
        parts += line
    return fold(" ".join(parts))
