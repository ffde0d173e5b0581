"""Text in the form that search compares, which no database's own idea of letter case has a say in."""

import unicodedata


def fold(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("ё", "е").split())
