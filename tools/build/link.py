"""Links a program and the modules it imports into two modules, for a board with a tiny heap.

On a Circuit Playground Express every module, name and constant takes heap, which
would leave no room for a game written in small, readable files. So, much as a C
toolchain would, the linker

- joins the modules in the order in which they would have run,
- puts constants where they are used, and leaves out what nothing uses,
- renames globals and parameters with words that CircuitPython already holds,
- deletes what only start-up uses.

A module named `..._start` and its imports are linked apart from the rest, so that
start-up's code is gone before the rest is loaded.

The result behaves as the modules do, if they keep to a plain style: imports stand
at the top, a module is used only as `module.name`, and a name that a function
rebinds is not copied by `from module import name`. Anything else is refused.
"""

import ast
from collections import Counter
from collections.abc import Iterable, Mapping

from ..problem import Problem
from .join import Joined, globals_in
from .rename import rename
from .sources import imports

_Definition = ast.FunctionDef | ast.ClassDef


def link(program: str, texts: Mapping[str, str]) -> dict[str, str]:
    """The sources, by module name, that start up as `program` does and have its `main`."""
    joined, main = Joined(texts), f"{program}:main"
    imported = imports(ast.parse(texts[program]), program)
    if start := next((name for name in imported if name.endswith("_start")), None):
        joined.include(start)
    early = set(joined.body)
    joined.include(program)
    rebound = _mentioned((n for n in joined.body if isinstance(n, _Definition)), ast.Store)
    if stale := sorted(rebound & joined.copied):
        raise Problem(f"Cannot link {program}: {stale[0]} is rebound, so import its module.")
    body = _inline_constants(joined.body)

    units = {}
    rest = _shake([node for node in body if node not in early], {main})
    if start:
        first = [node for node in body if node in early]
        shared = _mentioned(rest) & (_mentioned(first) | _definitions(first).keys())
        units[start] = _shake(first, shared)
        joined.built_in[start] = ast.Import([ast.alias(start)])
        rest = _through(start, shared, rest)
    units[program] = rest

    trees = {name: _module(unit, joined.built_in) for name, unit in units.items()}
    rename(list(trees.values()), {main: "main"})
    return {name: _source(tree) for name, tree in trees.items()}


def _source(tree: ast.Module) -> str:
    """Write `a, b = x, y` without parentheses, with which MicroPython would allocate a tuple."""
    for node in ast.walk(tree):
        match node:
            case ast.Assign([ast.Tuple()], ast.Tuple([_, _, *_] as values)):
                node.value = ast.Name(", ".join(map(ast.unparse, values)), ast.Load())
    return ast.unparse(tree)


def _mentioned(
    nodes: Iterable[ast.AST], context: type[ast.expr_context] = ast.expr_context
) -> set[str]:
    return {name for node in nodes for name in globals_in(node, context)}


def _definitions(body: list[ast.stmt]) -> dict[str, ast.stmt]:
    return {node.name: node for node in body if isinstance(node, _Definition)}


def _is_literal(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) or (
        isinstance(node, ast.Tuple) and all(map(_is_literal, node.elts))
    )


def _inline_constants(body: list[ast.stmt]) -> list[ast.stmt]:
    stores = Counter(name for node in body for name in globals_in(node, ast.Store))
    constants: dict[str, ast.expr] = {}
    rest = []
    for node in body:
        match node:
            case ast.Assign([ast.Name(name)], value) if stores[name] == 1 and _is_literal(value):
                constants[name] = value
            case _:
                rest.append(node)

    class Inliner(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.expr:
            return constants.get(node.id, node)

    return list(map(Inliner().visit, rest))


def _through(module: str, names: set[str], body: list[ast.stmt]) -> list[ast.stmt]:
    """Reach `names` as attributes of `module`, since copies would enlarge the globals."""

    class Reacher(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.expr:
            return (
                ast.Attribute(ast.Name(module, ast.Load()), node.id, node.ctx)
                if node.id in names
                else node
            )

    return list(map(Reacher().visit, body))


def _shake(body: list[ast.stmt], wanted: set[str]) -> list[ast.stmt]:
    """Leave out the definitions that nothing reaches, and delete all that `wanted` does not."""
    definitions = _definitions(body)
    start_up = [node for node in body if not isinstance(node, _Definition)]

    def reach(names: set[str]) -> set[str]:
        more = _mentioned(definitions[name] for name in names & definitions.keys())
        return names if more <= names else reach(names | more)

    needed = reach(wanted | _mentioned(start_up))
    kept = [node for node in body if not isinstance(node, _Definition) or node.name in needed]
    own = definitions.keys() | _mentioned(start_up, ast.Store)
    if spent := sorted((needed & own) - reach(wanted)):
        kept.append(ast.Delete([ast.Name(name, ast.Del()) for name in spent]))
    return kept


def _module(body: list[ast.stmt], built_in: Mapping[str, ast.stmt]) -> ast.Module:
    used = {n.id for node in body for n in ast.walk(node) if isinstance(n, ast.Name)}
    # With every global named up front, their table grows while nothing else is allocated,
    # so that the smaller tables it leaves behind join into one free block.
    names = sorted(_mentioned(body) | _definitions(body).keys() | (used & built_in.keys()))
    reserve = ast.Assign([ast.Name(name, ast.Store()) for name in names], ast.Constant(0), lineno=0)
    return ast.Module([reserve, *(built_in[name] for name in names if name in built_in), *body], [])
