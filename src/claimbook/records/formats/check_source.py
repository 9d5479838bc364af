"""What can be known of the checks from their source alone."""

import ast
import warnings
from collections.abc import Iterator
from functools import lru_cache
from importlib.util import decode_source
from typing import NamedTuple

from claimbook.errors import InvalidLedger, Problem
from claimbook.model.jobs import CheckRef
from claimbook.records.formats.check_uses import Definitions

Function = ast.FunctionDef | ast.AsyncFunctionDef


class Check(NamedTuple):
    file: str
    function: str
    line: int
    source: str
    controls: tuple[str, ...]
    parameters: tuple[str, ...]
    # Those of them that have no default.
    required: tuple[str, ...]
    # The source of the file's other functions, classes and constants that it uses.
    uses: tuple[str, ...] = ()

    @property
    def seeded(self) -> bool:
        return "rng" in self.parameters

    @property
    def takes_data(self) -> bool:
        """Whether it is handed the claim's `data`. A parameter with a default may be its controls' own."""
        return "data" in (self.required if self.controls else self.parameters)

    @property
    def ref(self) -> CheckRef:
        return CheckRef(self.file, self.function)


class CheckFile(NamedTuple):
    """The top-level functions of a file. Its checks are those that have controls, or that a claim names."""

    functions: dict[str, Check]
    problems: tuple[Problem, ...]


def parse_module(file: str, data: bytes) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(data)
    except SyntaxError as error:
        raise InvalidLedger(Problem(file, error.lineno or 1, f"not valid Python: {error.msg}")) from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise InvalidLedger(Problem(file, 1, f"not valid Python: {error}")) from None


def control_calls(module: ast.Module) -> Iterator[tuple[Function, list[ast.Call]]]:
    """Each top-level function, with its `@control(...)` decorators."""
    spellings = {"control"} | {
        alias.asname
        for node in module.body
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
        if alias.name == "control" and alias.asname
    }
    for node in module.body:
        if isinstance(node, Function):
            calls = [d for d in node.decorator_list if isinstance(d, ast.Call)]
            yield node, [c for c in calls if getattr(c.func, "id", getattr(c.func, "attr", "")) in spellings]


def control_name(call: ast.Call) -> str:
    """The control's name, or nothing if it is not one literal string."""
    match call.args:
        case [ast.Constant(value=str(name))] if name.strip():
            return name
    return ""


@lru_cache(maxsize=4096)
def scan(file: str, data: bytes) -> CheckFile:
    module = parse_module(file, data)
    lines = decode_source(data).split("\n")
    others = Definitions((node, dict(bindings([node])), _source(node, lines)) for node in module.body)
    functions: dict[str, Check] = {}
    problems = []
    for node, calls in control_calls(module):
        names = [control_name(call) for call in calls]
        for index, (name, call) in enumerate(zip(names, calls, strict=True)):
            if not name:
                message = 'a control needs one literal name, as in @control("sign flipped", sign=-1)'
                problems.append(Problem(file, call.lineno, message))
            elif name in names[:index]:
                problems.append(Problem(file, call.lineno, f"two controls are named {name!r}; rename one"))
        if calls and isinstance(node, ast.AsyncFunctionDef):
            problems.append(Problem(file, node.lineno, "a check must be a plain function; remove `async`"))
        first, source = _first_line(node), _source(node, lines)
        if calls or node.name not in functions:
            check = Check(file, node.name, first, source, tuple(names), *_parameters(node))
            functions[node.name] = check._replace(uses=others.used_by(node.name, source)) if calls else check
    return CheckFile(functions, (*problems, *_shadowed(file, module, functions)))


def _first_line(node: ast.stmt) -> int:
    return min([node.lineno, *(decorator.lineno for decorator in getattr(node, "decorator_list", ()))])


def _source(node: ast.stmt, lines: list[str]) -> str:
    return "\n".join(lines[_first_line(node) - 1 : node.end_lineno])


def _parameters(function: Function) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """All that can be given by name, and those without a default."""
    arguments = function.args
    required = arguments.args[: max(0, len(arguments.args) - len(arguments.defaults))]
    required += [
        a for a, default in zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True) if not default
    ]
    return tuple(a.arg for a in arguments.args + arguments.kwonlyargs), tuple(a.arg for a in required)


def _shadowed(file: str, module: ast.Module, functions: dict[str, Check]) -> Iterator[Problem]:
    first: dict[str, int] = {}
    for name, line in bindings(module.body):
        if name in first and name in functions and functions[name].controls:
            message = (
                f"the check {name!r} is defined twice, first on line {first[name]}; rename or remove one"
            )
            yield Problem(file, line, message)
        first.setdefault(name, line)


def bindings(statements: list[ast.stmt]) -> Iterator[tuple[str, int]]:
    """The names that these statements bind in their own scope, under `if` and `try` too."""
    stack: list[ast.AST] = [*reversed(statements)]
    while stack:
        node = stack.pop()
        if isinstance(node, Function | ast.ClassDef):
            yield node.name, node.lineno
        elif isinstance(node, ast.alias):
            yield node.asname or node.name, node.lineno
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id, node.lineno
        elif not isinstance(node, ast.Lambda | ast.comprehension):
            stack += reversed(list(ast.iter_child_nodes(node)))
