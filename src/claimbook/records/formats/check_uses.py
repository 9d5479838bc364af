"""Which of its file's other functions, classes and constants a check uses."""

import ast
import re
import symtable
import warnings
from collections import defaultdict
from collections.abc import Iterable


class Definitions:
    """The top-level statements of a file, by the names that they set. Imports are left out."""

    def __init__(self, statements: Iterable[tuple[ast.stmt, Iterable[str], str]]) -> None:
        """Takes each statement with the names that it binds, and its source."""
        self._sources: dict[str, dict[int, str]] = defaultdict(dict)
        for node, names, source in statements:
            if not isinstance(node, ast.Import | ast.ImportFrom):
                for name in (*names, *_changed_in_place(node)):
                    self._sources[name][node.lineno] = source

    def used_by(self, function: str, source: str) -> tuple[str, ...]:
        """Their sources, in the file's order, whether it uses them directly or through one of them."""
        found: dict[int, str] = {}
        seen, unread = {function}, [source]
        while unread:
            for name in self._named_in(unread.pop(), seen):
                seen.add(name)
                found |= self._sources[name]
                unread += self._sources[name].values()
        return tuple(found[line] for line in sorted(found))

    def _named_in(self, source: str, seen: set[str]) -> set[str]:
        # Most checks have no such word at all, which is far quicker to tell than what each name refers to.
        words = {word for word in re.findall(r"[^\W\d]\w*", source) if word in self._sources} - seen
        if not words:
            return words
        try:
            with warnings.catch_warnings(action="ignore"):
                return words & _globals_read(symtable.symtable(source, "check", "exec"))
        except SyntaxError:  # it shares a line with part of another statement, or will not compile
            return words


def _globals_read(scope: symtable.SymbolTable) -> set[str]:
    names = {name.get_name() for name in scope.get_symbols() if name.is_referenced() and name.is_global()}
    return names.union(*map(_globals_read, scope.get_children()))


def _changed_in_place(node: ast.stmt) -> list[str]:
    """As in `TABLE[0] = 1` or `TABLE.append(1)`."""
    match node:
        case ast.Assign(targets=[ast.Subscript(value=ast.Name(id=name))]):
            return [name]
        case ast.Expr(value=ast.Call(func=ast.Attribute(value=ast.Name(id=name)))):
            return [name]
    return []
