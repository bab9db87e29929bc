"""The shape of the code: which way imports may point."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path
import sys

import pytest

PACKAGE = "respite"
ROOT = Path(__file__).parent.parent / "custom_components" / PACKAGE


def module_name(path):
    parts = path.relative_to(ROOT.parent).with_suffix("").parts
    return ".".join(parts[:-1] if parts[-1] == "__init__" else parts)


MODULES = {module_name(path): path for path in sorted(ROOT.rglob("*.py"))}


def imports_of(module):
    path = MODULES[module]
    package = ".".join(path.parent.relative_to(ROOT.parent).parts)
    found = set()
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            names = (f"{source}.{alias.name}" for alias in node.names)
            found |= {name if name in MODULES else source for name in names}
    return found


def layer(name):
    modules = [each for each in MODULES if each.startswith(f"{PACKAGE}.{name}.")]
    assert modules
    return modules


def test_the_core_imports_only_itself_and_the_standard_library():
    outside = {
        (module, imported)
        for module in layer("core")
        for imported in imports_of(module)
        if not imported.startswith(f"{PACKAGE}.core")
        and imported.partition(".")[0] not in sys.stdlib_module_names
    }
    assert outside == set()


@pytest.mark.parametrize(
    "impurity", ["asyncio", "logging", "os", "pathlib", "random", "time"]
)
def test_the_core_does_no_input_or_output(impurity):
    assert [module for module in layer("core") if impurity in imports_of(module)] == []


def test_the_core_reads_no_clock():
    calls = {
        (module, node.func.attr)
        for module in layer("core")
        for node in ast.walk(ast.parse(MODULES[module].read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
        and isinstance(node.func, ast.Attribute)
        and node.func.attr in {"now", "utcnow", "today"}
    }
    assert calls == set()


def test_the_home_knows_nothing_of_the_coach_or_the_surfaces():
    allowed = tuple(f"{PACKAGE}.{name}" for name in ("home", "core", "const"))
    upward = {
        (module, imported)
        for module in layer("home")
        for imported in imports_of(module)
        if imported in MODULES and not imported.startswith(allowed)
    }
    assert upward == set()


def test_there_is_no_import_cycle():
    graph = {module: imports_of(module) & MODULES.keys() for module in MODULES}
    order = list(TopologicalSorter(graph).static_order())
    assert order.index(f"{PACKAGE}.core.person") < order.index(f"{PACKAGE}.coach")


def nodes(kind):
    for module, path in MODULES.items():
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, kind):
                yield module, node


def test_understanding_knows_nothing_of_home_assistant():
    allowed = (
        f"{PACKAGE}.core",
        f"{PACKAGE}.voice.understanding",
        "hassil",
        "unicode_rbnf",
    )
    assert {
        imported
        for module in layer("voice.understanding")
        for imported in imports_of(module)
        if not imported.startswith(allowed)
        and imported.partition(".")[0] not in sys.stdlib_module_names
    } == set()


def test_speech_rests_on_the_ledger_and_both_on_the_speakers():
    order = ["home.speakers", "home.ledger", "home.speech"]
    for index, lower in enumerate(order):
        above = tuple(f"{PACKAGE}.{name}" for name in order[index + 1 :])
        used = set().union(*map(imports_of, layer(lower)))
        assert [name for name in used if name.startswith(above)] == []


def test_no_module_names_a_language():
    codes = {path.stem for path in (ROOT / "languages").glob("*.yaml")}
    assert codes
    assert [module for module, node in nodes(ast.Constant) if node.value in codes] == []


def test_only_its_kind_names_a_brand_of_speaker():
    kinds = layer("home.speakers.kinds")
    brands = {module.rpartition(".")[2] for module in kinds}
    naming = {module for module, node in nodes(ast.Constant) if node.value in brands}
    assert naming <= set(kinds)
