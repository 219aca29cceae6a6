"""What a pack's rules print, as plain lines."""

from rulewright._base.diagnostics import Report
from rulewright._pipeline.compiling import compile_packs
from rulewright._prose.text import unlinked


def lines_of(clauses):
    for clause in clauses:
        yield unlinked(clause.line)
        yield from lines_of(clause.inner)
        for row in clause.grid.rows if clause.grid else ():
            yield unlinked(": ".join(row))


def entries_of(pack, language=None):
    """Each rule, with its entry."""
    compiled = compile_packs([str(pack)], Report(), language)
    wording = compiled.wording()
    return [(rule, wording.entry(rule)) for rule in compiled.rules.in_order()]


def mechanics(pack, name, language=None):
    entries = (entry for rule, entry in entries_of(pack, language) if rule.head.id == name)
    return [line for entry in entries for line in lines_of(entry.mechanics)]
