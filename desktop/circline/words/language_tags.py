"""Languages as systems and browsers name them."""


def primary_language(tag: str) -> str:
    """The language of a tag such as pt-BR or zh_Hans."""
    return tag.strip().replace("_", "-").partition("-")[0].lower()
