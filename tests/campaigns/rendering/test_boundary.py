"""Code that draws pages cannot reach the unfiltered campaign."""

import ast

import pytest

from tests.support.project import ROOT

MODULES = sorted((ROOT / "campaigns" / "rendering").rglob("*.py"))

# Unfiltered rows, and the queries that give them.
UNFILTERED_MODULES = ("campaigns.state", "campaigns.models", "campaigns.events.queries", "sheets.models", "django.db")
# What leads from a Viewer, a VisibleEvent or a decision's row to unfiltered values.
UNFILTERED_ATTRIBUTES = {"snapshot", "world", "event", "logged", "decisions", "thread", "_rows"}


def ways_round_the_filter(source):
    found = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Attribute) and node.attr in UNFILTERED_ATTRIBUTES:
            found.append(node.attr)
        elif isinstance(node, ast.Import | ast.ImportFrom):
            package = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            imported = (package + alias.name for alias in node.names)
            found += [name for name in imported if name.startswith(UNFILTERED_MODULES)]
    return found


@pytest.mark.parametrize("module", MODULES, ids=lambda path: path.name)
def test_rendering_reads_only_what_has_passed_the_filter(module):
    assert ways_round_the_filter(module.read_text("utf-8")) == []


@pytest.mark.parametrize(
    "source",
    ["viewer.snapshot.name", "seen.event.data", "from campaigns import models", "import campaigns.state.snapshot"],
)
def test_a_way_round_the_filter_is_noticed(source):
    assert ways_round_the_filter(source)
