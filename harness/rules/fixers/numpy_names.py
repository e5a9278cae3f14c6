"""
Replaces the aliases that NumPy removed with what they stood for.

https://numpy.org/devdocs/numpy_2_0_migration_guide.html
"""

from harness.rules.library_objects import report_removed
from harness.rules.registry import python_fixer
from harness.rules.source import Source
from harness.rules.support import with_imports


@python_fixer(trigger="numpy|np\\.")
def replace_aliases(source: Source) -> None:
    table = source.table("numpy")
    for node in source.reads():
        library, _, name = (source.name_of(node) or "").partition(".")
        if library != "numpy":
            continue
        if name in table["removed"]:
            report_removed(source, node, f"NumPy 2 has no `{name}`.", table["removed"][name])
        elif name in table["renamed"]:
            new = with_imports(source, table["renamed"][name], node)
            is_builtin_hidden = new == table["renamed"][name] and source.scopes.lookup(new, node)
            source.replace(node, f"{source.imported('builtins', node)}.{new}" if is_builtin_hidden else new)
            source.describe(f"`numpy.{name}` is now `{new}`")
