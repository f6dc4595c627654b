"""The linker's last step. A new name costs about 20 bytes of heap, and a known one nothing."""

import ast
import itertools

# Names that every MicroPython holds in flash, and that `.mpy` files refer to by number.
_KNOWN = """
    append args builtins bytecode clear close copy count end endswith extend find format
    from_bytes get index insert isalpha isdigit islower isspace isupper items join key keys
    little lower lstrip micropython pop popitem read readinto readline remove replace reverse
    rfind rindex rsplit rstrip send sep setdefault sort split start startswith step stop strip
    throw to_bytes update upper value values write abs all any callable chr classmethod dict dir
    divmod eval exec getattr globals hasattr hash id iter locals map next open pow repr round
    setattr sorted staticmethod tuple zip
"""
_MOST_PARAMETERS = 8


def rename(trees: list[ast.Module], given: dict[str, str]) -> None:
    """Rename the joined globals, and the parameters that no call passes by keyword."""
    nodes = [node for tree in trees for node in ast.walk(tree)]
    taken = {node.id for node in nodes if isinstance(node, ast.Name)}
    taken |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    words = itertools.chain(_KNOWN.split(), map("g{}".format, itertools.count()))
    fresh = (word for word in words if word not in taken)
    parameters = list(itertools.islice(fresh, _MOST_PARAMETERS))
    keywords = {node.arg for node in nodes if isinstance(node, ast.keyword)}
    names = dict(given)

    def new(name: str) -> str:
        if ":" in name and name not in names:
            names[name] = next(fresh)
        return names.get(name, name)

    for node in nodes:
        if isinstance(node, ast.Name):
            node.id = new(node.id)
        elif isinstance(node, ast.Attribute):
            node.attr = new(node.attr)
        elif isinstance(node, ast.Global):
            node.names = list(map(new, node.names))
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            node.name = new(node.name)
        if isinstance(node, ast.FunctionDef):
            old = [parameter.arg for parameter in node.args.args if parameter.arg not in keywords]
            _rename_locals(node, dict(zip(old, parameters, strict=False)))


def _rename_locals(function: ast.FunctionDef, names: dict[str, str]) -> None:
    """Functions that hold others are left alone, so that no inner name can be captured."""
    inside = [node for child in ast.iter_child_nodes(function) for node in ast.walk(child)]
    if not any(isinstance(node, ast.FunctionDef) for node in inside):
        for node in inside:
            if isinstance(node, ast.Name):
                node.id = names.get(node.id, node.id)
            elif isinstance(node, ast.arg):
                node.arg = names.get(node.arg, node.arg)
