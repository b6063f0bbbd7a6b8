"""Merges the strings of the sources into i18n/*.ts, and lists the translations that need work."""

import argparse
import re
import shutil
import string
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[1]
CORE_CONTEXT = "Core"
# A file's origin is stated as the translation of this message, since lupdate drops comments.
ORIGIN = 'QT_TRANSLATE_NOOP("About", "Origin of this translation");\n'
LITERALS = r'(?:"(?:[^"\\\n]|\\.)*"\s*)+'


def core_patterns() -> Iterator[str]:
    """The C++ literals that are given to Tr, TrLater, Error and the classes derived from it."""
    code = "\n".join(
        path.read_text(encoding="utf-8")
        for folder in ("core", "ui", "plugin")
        for path in sorted((ROOT / folder).rglob("*"))
        if path.suffix in (".cpp", ".h")
    )
    callers = "|".join(
        ["Tr", "TrLater", "Error", *re.findall(r"class (\w+) : public Error\b", code)]
    )
    for call in re.finditer(rf"\b(?:{callers})\(\s*({LITERALS})", code):
        yield call[1]


def loader_patterns() -> Iterator[str]:
    """The literals that the ZIP's Python loader gives to tr."""
    code = (ROOT / "packaging/zip/__init__.py").read_text(encoding="utf-8")
    for call in re.finditer(rf"\btr\(\s*({LITERALS})", code):
        yield call[1]


def merge(catalogues: list[Path], scratch: Path) -> None:
    """Runs lupdate, which sees the core's patterns through a generated source file."""
    core = scratch / "core.cpp"
    patterns = [*core_patterns(), *loader_patterns()]
    calls = [f'QT_TRANSLATE_NOOP("{CORE_CONTEXT}", {text});\n' for text in patterns]
    core.write_text(ORIGIN + "".join(calls), encoding="utf-8")
    options = ["-silent", "-no-obsolete", "-locations", "none", "-I", "."]
    sources = ["ui", "plugin", str(core)]
    subprocess.run(["lupdate", *options, *sources, "-ts", *catalogues], cwd=ROOT, check=True)


def format_fields(pattern: str) -> Counter[str]:
    """The fields of a std::format pattern, each as "index:spec". ValueError if it is malformed."""
    fields = [field for field in string.Formatter().parse(pattern) if field[1] is not None]
    if len({bool(index) for _, index, _, _ in fields}) > 1:
        raise ValueError("it mixes {} and {0}")
    position = count()
    return Counter(
        f"{index or next(position)}{'!' + conversion if conversion else ''}:{spec}"
        for _, index, spec, conversion in fields
    )


def placeholders(context: str, text: str) -> Counter[str]:
    if context == CORE_CONTEXT:
        return format_fields(text)
    return Counter(re.findall(r"%L?(?:\d+|n)", text))


def fault_of(context: str, message: ElementTree.Element) -> str | None:
    """What is wrong with the translation of a message, if anything."""
    translations = message.findall("translation/numerusform") or message.findall("translation")
    texts = [translation.text or "" for translation in translations]
    if message.find("translation[@type='unfinished']") is not None or not all(texts):
        return "not translated"
    expected = placeholders(context, message.findtext("source", ""))
    try:
        if any(placeholders(context, text) != expected for text in texts):
            return "the placeholders differ"
    except ValueError as error:
        return f"bad pattern ({error})"
    return None


def faults(catalogue: Path) -> Iterator[str]:
    for context in ElementTree.parse(catalogue).iter("context"):
        name = context.findtext("name", "")
        for message in context.iter("message"):
            if fault := fault_of(name, message):
                yield f"i18n/{catalogue.name}: {name}: {fault}: {message.findtext('source')!r}"


def main() -> int:
    parser = argparse.ArgumentParser(prog="update-translations", description=__doc__)
    parser.add_argument(
        "--check", action="store_true", help="change nothing, and fail if any needs work"
    )
    check = parser.parse_args().check

    catalogues = sorted((ROOT / "i18n").glob("relocus_*.ts"))
    with tempfile.TemporaryDirectory() as scratch:
        if check:
            catalogues = [Path(shutil.copy(path, scratch)) for path in catalogues]
        merge(catalogues, Path(scratch))
        found = [fault for catalogue in catalogues for fault in faults(catalogue)]

    for fault in found:
        print(fault, file=sys.stderr)
    if check and found:
        print("Run scripts/update-translations; see docs/translating.md.", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
