"""`python -m rulewright._apps.lowered PACK [ID...]` prints the lowered program, for debugging."""

import sys

from .._base.diagnostics import Report
from .._lower.passes import lower_rules
from .._lower.program import listing
from .._model.index import Index
from .._pipeline.compiling import compile_packs

if __name__ == "__main__":
    rules, wanted = compile_packs(sys.argv[1:2], Report()).rules, sys.argv[2:]
    for (_, name), classes in lower_rules(rules, Index(rules)).classes.items():
        if not wanted or name in wanted:
            print(listing(classes))
