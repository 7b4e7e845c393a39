"""Joining a page's scripts, and its styles, into one file each, without comments.

On a slow link each round of requests costs more than the bytes do. The sources stay plain ES
modules that a browser could load as they are. Only the forms of import and export that they use
are understood here, and any other stops the build.
"""

import re
from pathlib import Path

_IMPORT = re.compile(r'^import \{([^}]*)\} from "(\.[^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async function|function|class|const) (\w+))", re.MULTILINE)
_OTHER_MODULE_SYNTAX = re.compile(r"^(?:import(?![(.])|export)\b.*", re.MULTILINE)
# Only comments that begin a line: elsewhere the same characters could be part of a string.
_COMMENT_LINES = re.compile(r"^[ ]*(?://.*|/\*(?:(?!\*/)[\s\S])*\*/)\n", re.MULTILINE)
_INDENTATION = re.compile(r"^\s+", re.MULTILINE)


def compact(source: str) -> str:
    """JavaScript or CSS without comment lines, blank lines and indentation."""
    return _INDENTATION.sub("", _COMMENT_LINES.sub("", source))


def link_modules(entry: Path) -> str:
    """One module that does what `entry` and its imports do, and has the exports of `entry`.

    Each imported module becomes a function scope. `import.meta.url` and `import()` are left
    alone, so they count from wherever the result is served.
    """
    names: dict[Path, str] = {}
    pieces: list[str] = []

    def resolve_imports(path: Path, importers: tuple[Path, ...]) -> str:
        def bind(found: re.Match[str]) -> str:
            module = include((path.parent / found[2]).resolve(), (*importers, path))
            return f"const {{{found[1].replace(' as ', ': ')}}} = {module};\n"

        source = _IMPORT.sub(bind, _COMMENT_LINES.sub("", path.read_text(encoding="utf-8")))
        if other := _OTHER_MODULE_SYNTAX.search(_EXPORT.sub("", source)):
            raise RuntimeError(f"{path.name} cannot be linked: {other[0]}")
        return source

    def include(path: Path, importers: tuple[Path, ...]) -> str:
        if path in importers:
            raise RuntimeError(f"{path.name} cannot be linked: its imports lead back to it")
        if path not in names:
            source = resolve_imports(path, importers)
            names[path] = f"${len(names)}"
            exports = ", ".join(_EXPORT.findall(source))
            body = f"{_EXPORT.sub('', source)}return {{{exports}}};\n"
            pieces.append(f"const {names[path]} = (() => {{\n{body}}})();\n")
        return names[path]

    main = resolve_imports(entry.resolve(), ())
    return compact("".join(pieces) + main)
