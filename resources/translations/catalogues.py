"""Keeps the template, the catalogues and the desktop's files in step with the source, and compiles them."""

import ast
import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from xml.sax.saxutils import escape

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
APP = HERE.parent / "app"
TEMPLATE = HERE / "guessgame.pot"
DESKTOP = APP / "guessgame.desktop"
METAINFO = APP / "org.guessgame.guessgame.metainfo.xml"

_MARKERS = {"_": 1, "N_": 1, "InputError": 1, "ngettext": 2}  # With how many of their arguments are text.
_NOTE = "# Translators: "
# In each of the desktop's files: a line of English, and a line of translation.
_ENGLISH = {
    DESKTOP: re.compile(r"^(GenericName|Comment|Keywords)=(?P<text>.*)\n", re.M),
    METAINFO: re.compile(r"^( *)<(summary|p)>(?P<text>[^<]*)</\2>\n", re.M),
}
_TRANSLATED = re.compile(r"^(\w+\[\w+\]=| *<\w+ xml:lang=).*\n", re.M)


def read(path: Path) -> Catalog:
    return read_po(BytesIO(path.read_bytes()), abort_invalid=True)


def catalogues() -> dict[str, Catalog]:
    return {path.stem: read(path) for path in sorted(HERE.glob("*.po"))}


def is_translated(message: Message | None) -> bool:
    """The game shows English for any other entry."""
    if message is None or message.fuzzy:
        return False
    return bool(message.string) and all(message.string or ())


def extract() -> Catalog:
    template = Catalog(
        project="guessgame", header_comment="# The template for guessgame's translations.", fuzzy=False
    )
    for path in sorted((ROOT / "guessgame").rglob("*.py"), key=Path.as_posix):
        for texts, note in _messages_in(path.read_text(encoding="utf-8")):
            place = [(path.relative_to(ROOT).as_posix(), 0)]
            template.add(texts[0] if len(texts) == 1 else texts, locations=place, auto_comments=note)
    for path, english in _ENGLISH.items():
        for match in english.finditer(path.read_text(encoding="utf-8")):
            template.add(match["text"], locations=[(path.relative_to(ROOT).as_posix(), 0)])
    return template


def translated(path: Path, languages: dict[str, Catalog]) -> str:
    """One of the desktop's files, with each line of English followed by its translations."""

    def with_translations(match: re.Match[str]) -> str:
        lines = [match[0]]
        for code, catalogue in languages.items():
            if (message := catalogue.get(match["text"])) and is_translated(message):
                words = str(message.string)
                if path == DESKTOP:
                    lines.append(f"{match[1]}[{code}]={words}\n")
                else:
                    lines.append(f'{match[1]}<{match[2]} xml:lang="{code}">{escape(words)}</{match[2]}>\n')
        return "".join(lines)

    return _ENGLISH[path].sub(with_translations, _TRANSLATED.sub("", path.read_text(encoding="utf-8")))


def compile_all() -> None:
    for code, catalogue in catalogues().items():
        # Babel would fill an empty plural with English forms, which this language's rule then miscounts.
        for message in list(catalogue):
            if message.id and not is_translated(message):
                catalogue.delete(message.id if isinstance(message.id, str) else message.id[0])
        folder = APP / "locale" / code / "LC_MESSAGES"
        folder.mkdir(parents=True, exist_ok=True)
        with (folder / "guessgame.mo").open("wb") as file:
            write_mo(file, catalogue)


def update() -> None:
    template = extract()
    _write(TEMPLATE, template)
    for path in sorted(HERE.glob("*.po")):
        if path.stat().st_size:
            catalogue = read(path)
        else:
            catalogue = Catalog(path.stem, project="guessgame", header_comment="# Translated by", fuzzy=False)
        catalogue.update(template)
        for message in catalogue:  # A fuzzy one has the flags of the sentence that it was matched with.
            if message.id:
                message.flags = template[message.id].flags | (message.flags & {"fuzzy"})
        _write(path, catalogue)
        done = sum(is_translated(message) for message in catalogue if message.id)
        print(f"{path.stem}: {100 * done // len(template)}% translated ({done} of {len(template)})")
    for path in _ENGLISH:
        path.write_bytes(translated(path, catalogues()).encode())
    compile_all()


def _messages_in(source: str) -> Iterator[tuple[tuple[str, ...], list[str]]]:
    """Babel's own extractor loses a call that is an argument of another."""
    lines = source.splitlines()
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        count = _MARKERS.get(getattr(call.func, "id", ""), 0)
        if texts := tuple(str(each.value) for each in call.args[:count] if isinstance(each, ast.Constant)):
            above = lines[call.lineno - 2].strip()
            yield texts, [above.removeprefix(_NOTE)] if above.startswith(_NOTE) else []


def _write(path: Path, catalogue: Catalog) -> None:
    """Without the header's dates and blanks, which would change at every run and say nothing."""
    written = BytesIO()
    # Sorted, and with places in the template alone, so that moving code changes no catalogue.
    write_po(
        written,
        catalogue,
        width=110,
        sort_output=True,
        ignore_obsolete=True,
        no_location=path != TEMPLATE,
        include_lineno=False,
    )
    idle = rb'^"(Report-Msgid|POT-Creation|PO-Revision|Last-Translator|Language-Team|Generated-By).*\n'
    path.write_bytes(re.sub(idle, b"", written.getvalue().replace(b" VERSION", b""), flags=re.M))


if __name__ == "__main__":
    update()
