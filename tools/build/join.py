"""The linker's first step: all modules' statements in one list, and one namespace.

A global is written `module:name` here, which no other name can collide with.
"""

import ast
from collections.abc import Iterable, Mapping

from ..problem import Problem
from .sources import is_typing_block, origin

_Scope = ast.FunctionDef | ast.ClassDef | ast.Lambda | ast.ListComp | ast.GeneratorExp


def globals_in(node: ast.AST, context: type[ast.expr_context] = ast.expr_context) -> list[str]:
    """The globals that a joined statement mentions, or only those it loads or stores."""
    names = (n for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, context))
    return [name.id for name in names if ":" in name.id]


class Joined:
    """Modules and what they import, in the order in which they would have run."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self.body: list[ast.stmt] = []
        self.built_in: dict[str, ast.stmt] = {}  # the remaining imports, by the name they bind
        self.copied: set[str] = set()  # globals taken by `from module import name`
        self._texts = texts
        self._namespaces: dict[str, dict[str, str]] = {}

    def include(self, module: str) -> None:
        if module in self._namespaces:
            return
        self._namespaces[module] = {}
        own = []
        for node in ast.parse(self._texts[module]).body:
            if isinstance(node, ast.Import | ast.ImportFrom):
                for alias in node.names:
                    self._import(node, alias, module)
            elif not is_typing_block(node):
                own.append(node)
        self._namespaces[module] |= {name: f"{module}:{name}" for name in _bound(own)}
        self.body += map(_Qualifier(module, self._namespaces).visit, own)

    def _import(self, node: ast.Import | ast.ImportFrom, alias: ast.alias, module: str) -> None:
        source = alias.name if isinstance(node, ast.Import) else origin(node, module)
        whole, name = isinstance(node, ast.Import), alias.asname or alias.name
        if alias.name == "const":
            return
        if source in self._texts:
            self.include(source)
            meaning = f"{source}:" if whole else self._namespaces[source][alias.name]
            self._namespaces[module][name] = meaning
            self.copied.add(meaning)
        else:
            single = ast.Import([alias]) if whole else ast.ImportFrom(source, [alias], 0)
            if ast.dump(self.built_in.setdefault(name, single)) != ast.dump(single):
                raise Problem(f"Cannot link {module}: import {name} under another name.")


def _bound(nodes: Iterable[ast.AST]) -> set[str]:
    """The names that `nodes` bind in their own scope."""
    names: set[str] = set()
    for node in nodes:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            names.add(node.name)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, ast.arg):
            names.add(node.arg)
        elif not isinstance(node, _Scope):
            names |= _bound(ast.iter_child_nodes(node))
    return names


class _Qualifier(ast.NodeTransformer):
    """Rewrites one module's globals, and its `module.name`s, and drops its annotations."""

    def __init__(self, module: str, namespaces: dict[str, dict[str, str]]) -> None:
        self.module, self.namespaces = module, namespaces
        self.scopes: list[tuple[_Scope, set[str]]] = []

    def _meaning(self, name: str) -> str:
        # Names in a class body are attributes, which its methods do not see.
        seen = (own for node, own in self.scopes if not isinstance(node, ast.ClassDef))
        local = any(name in own for own in seen) or (self.scopes and name in self.scopes[-1][1])
        return name if local else self.namespaces[self.module].get(name, name)

    def _enter(self, node: _Scope) -> ast.AST:
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and not self.scopes:
            node.name = self._meaning(node.name)
        declared = {name for n in ast.walk(node) if isinstance(n, ast.Global) for name in n.names}
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        self.scopes.append((node, _bound(ast.iter_child_nodes(node)) - declared))
        self.generic_visit(node)
        self.scopes.pop()
        if isinstance(node, ast.FunctionDef) and (stored := set(globals_in(node, ast.Store))):
            node.body.insert(bool(ast.get_docstring(node)), ast.Global(sorted(stored)))
        return node

    visit_FunctionDef = visit_ClassDef = visit_Lambda = _enter
    visit_ListComp = visit_GeneratorExp = _enter

    def visit_Global(self, node: ast.Global) -> None:
        """Dropped, because `_enter` declares them anew."""

    def visit_Import(self, node: ast.Import | ast.ImportFrom) -> None:
        raise Problem(f"Cannot link {self.module}: move line {node.lineno}'s import to the top.")

    visit_ImportFrom = visit_Import

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        plain = ast.Assign([node.target], node.value, lineno=0) if node.value else ast.Pass()
        return self.generic_visit(plain)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        return node.args[0] if ast.unparse(node.func) == "const" else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        owner = self._meaning(node.value.id) if isinstance(node.value, ast.Name) else ""
        if owner.endswith(":"):
            return ast.Name(self.namespaces[owner[:-1]][node.attr], node.ctx)
        return self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if self._meaning(node.id).endswith(":"):
            raise Problem(f"Cannot link {self.module}: use {node.id} only as {node.id}.name.")
        return ast.Name(self._meaning(node.id), node.ctx)
