"""What a check's source says and reaches, by reading it. Comments and layout do not count."""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from pathlib import Path

from claimbook.errors import InvalidLedger
from claimbook.records.formats.check_source import bindings, control_calls, control_name, parse_module
from claimbook.records.formats.text import read_bytes

DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


class Module:
    def __init__(self, root: Path, file: str) -> None:
        try:
            self.tree = parse_module(file, read_bytes(root, file))
        except InvalidLedger as error:
            self.tree = ast.Module([ast.Expr(ast.Constant(str(error)))], [])
        self.dump = cache(ast.dump)
        self._file_names_in = cache(_file_names_in)

    @cached_property
    def controls(self) -> dict[str, dict[str, str]]:
        """Each check's controls: their arguments in one spelling, and the constants that those name."""
        return {
            function.name: {
                control_name(call): "; ".join([_arguments(call), *map(ast.unparse, self._constants(call))])
                for call in calls
            }
            for function, calls in control_calls(self.tree)
        }

    def _constants(self, call: ast.Call) -> list[ast.stmt]:
        names = {name for keyword in call.keywords for name in _names_in(keyword)}
        return _closure(names, self._values)

    @cached_property
    def _values(self) -> dict[str, list[ast.stmt]]:
        """The statements that give each constant its value: by assignment, or by changing it in place."""
        statements = [s for s in self.tree.body if not isinstance(s, DEFINITIONS)]
        constants = {name for name, _ in bindings(statements)}
        found = defaultdict(list)
        for statement in statements:
            bound = {name for name, _ in bindings([statement])}
            for name in bound if _only_binds(statement) else _names_in(statement) & constants:
                found[name].append(statement)
        return found

    @cached_property
    def _definitions(self) -> dict[str, list[ast.stmt]]:
        """The statements that bind each name. Under "" are those that may affect anything."""
        found = defaultdict(list)
        for statement in self.tree.body:
            if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant):
                continue
            names = [name.partition(".")[0].strip("*") for name, _ in bindings([statement])]
            for name in names if _only_binds(statement) else [*names, ""]:
                found[name].append(statement)
        return found

    def file_names(self, parts: Iterable[ast.AST]) -> set[str]:
        """What may be the name of a file, at the end of a string in these parts of the module."""
        return {name for part in parts for name in self._file_names_in(part)}

    def needed_by(self, function: str) -> list[ast.stmt]:
        """The top-level statements that a function can depend on, in order."""
        return _closure({function, ""}, self._definitions)


def _closure(names: set[str], statements_of: dict[str, list[ast.stmt]]) -> list[ast.stmt]:
    """The statements of these names, and of every name that those mention, in order."""
    needed: set[ast.stmt] = set()
    unread = list(names)
    while unread:
        for statement in statements_of.get(unread.pop(), ()):
            needed.add(statement)
            new = _names_in(statement) - names
            names |= new
            unread += new
    return sorted(needed, key=lambda statement: (statement.lineno, statement.col_offset))


def _file_names_in(tree: ast.AST) -> set[str]:
    constants = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant))
    names = (text.rpartition("/")[2] for text in constants if isinstance(text, str))
    # One without a suffix may be any word.
    return {name for name in names if "." in name}


def _names_in(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def _only_binds(statement: ast.stmt) -> bool:
    """False for one that may change an object, such as `OPTIONS["sign"] = -1`, a call or a loop."""
    if not isinstance(statement, ast.Assign | ast.AnnAssign):
        return isinstance(statement, DEFINITIONS)
    parts = (node for node in ast.walk(statement) if isinstance(node, ast.Subscript | ast.Attribute))
    return not any(isinstance(part.ctx, ast.Store) for part in parts)


def _arguments(call: ast.Call) -> str:
    for node in ast.walk(call):
        if isinstance(node, ast.Constant) and isinstance(node.value, float) and node.value.is_integer():
            node.value = int(node.value)
    return ", ".join(sorted(map(ast.unparse, call.keywords)))


class Code:
    """The Python files under one root."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.module = cache(lambda file: Module(root, file))
        self._is_file = cache(lambda file: (root / file).is_file())
        self._imports_of = cache(lambda file: set(self._imports(file, [self.module(file).tree])))

    def imported(self, file: str, statements: Iterable[ast.AST]) -> set[str]:
        """The ledger's files that these statements of `file` import, directly or not."""
        found = set(self._imports(file, statements))
        unread = list(found)
        while unread:
            new = self._imports_of(unread.pop()) - found
            found |= new
            unread += new
        return found

    def _imports(self, file: str, statements: Iterable[ast.AST]) -> Iterator[str]:
        for node in (node for statement in statements for node in ast.walk(statement)):
            if isinstance(node, ast.Import):
                modules = [alias.name.split(".") for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                package = file.split("/")[: -node.level] if node.level else []
                modules = [
                    [*package, *filter(None, (node.module or "").split(".")), a.name] for a in node.names
                ]
            else:
                continue
            # The engine is no part of a claim, even where its source lies in the ledger.
            paths = {
                "/".join(m[:end]) for m in modules if m[0] != "claimbook" for end in range(1, len(m) + 1)
            }
            candidates = (
                f"{top}{path}{end}"
                for path in paths
                for top in ("", "src/")
                for end in (".py", "/__init__.py")
            )
            yield from filter(self._is_file, candidates)
