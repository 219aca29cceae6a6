import pytest

from conftest import ROOT, run


@pytest.mark.parametrize("path", sorted(ROOT.glob("tests/cases/*.yaml")), ids=lambda one: one.stem)
def test_worked_cases_pass(path):
    ran = run("test", path, "--json")
    assert ran.json["failures"] == []
    assert ran.json["passed"] == path.read_text(encoding="utf-8").count("  - name:") > 0
