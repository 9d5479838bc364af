"""Compiles the ledger's modules once a worker, and so that a file of very many checks loads quickly.

Each job loads its module afresh, so defining every check for every job would take quadratic time. In such a
file a check is defined when it is first asked for, if nothing names it and defining it runs no code.
"""

import ast
import re
from collections import Counter
from marshal import dumps, loads
from types import CodeType

from claimbook.inputs import digest

MANY_CHECKS = 200
# With one of these a function could be reached without asking the module for it.
REFLECTION = frozenset(
    {
        b"globals",
        b"vars",
        b"locals",
        b"eval",
        b"exec",
        b"dir",
        b"__dict__",
        b"__globals__",
        b"__getattr__",
        b"__future__",
    }
)
ON_DEMAND = """
from claimbook.running.compiling import loads as __claimbook_loads__
def __getattr__(name):
    if name not in {names!r}:
        raise AttributeError(name)
    exec(__claimbook_loads__({table!r}[{names!r}.index(name)]), globals())
    return globals()[name]
"""

# Marshalled code by path and content. A supervisor gathers it from its hosts, and later hosts inherit it.
KNOWN: dict[tuple[str, str], bytes] = {}


def compiled(path: str, source: bytes) -> CodeType:
    key = path, digest(source)
    if key not in KNOWN:
        KNOWN[key] = _compile(
            _deferring(source, path) if source.count(b"\n@control(") > MANY_CHECKS else source, path
        )
    code: CodeType = loads(KNOWN[key])
    return code


def _compile(module: bytes | ast.Module, path: str) -> bytes:
    return dumps(compile(module, path, "exec", dont_inherit=True))


def _deferring(source: bytes, path: str) -> ast.Module:
    body = ast.parse(source, path).body
    mentions = Counter(re.findall(rb"\w+", source))
    deferred = {}
    bound: set[str] = set()
    # From the end, while no later statement could change what a check's defaults and controls name.
    for node in reversed(body if REFLECTION.isdisjoint(mentions) else []):
        if not isinstance(node, ast.FunctionDef):
            break
        if mentions[node.name.encode()] == 1 and _is_inert(node, bound):
            deferred[node.name] = _compile(ast.Module([node], []), path)
        bound.add(node.name)
    on_demand = ON_DEMAND.format(names=tuple(deferred), table=tuple(deferred.values())) * bool(deferred)
    return ast.Module(
        [node for node in body if getattr(node, "name", "") not in deferred] + ast.parse(on_demand).body, []
    )


def _is_inert(function: ast.FunctionDef, bound_later: set[str]) -> bool:
    decorators = function.decorator_list
    parts = [part for decorator in (*decorators, function.args) for part in ast.walk(decorator)]
    if any(isinstance(part, ast.Name) and part.id in bound_later for part in parts):
        return False
    calls = [part for part in parts if isinstance(part, ast.Call | ast.NamedExpr)]
    return (
        bool(calls)
        and calls == decorators
        and all(ast.unparse(call).startswith("control(") for call in calls)
    )
