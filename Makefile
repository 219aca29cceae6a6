PYTHON ?= python3
BIN := .venv/bin
PACKS := $(notdir $(wildcard content/*))

.PHONY: demo test test-slow test-mutants test-web lint build web bench fuzz pictures

demo: build
	$(BIN)/rulewright fight examples/duel.yaml --seed 1

test: .venv/installed
	$(BIN)/pytest -q -n 2 -m 'not slow and not mutants and not web'

test-slow: .venv/installed
	$(BIN)/pytest -q -n 2 -m 'slow and not web'

test-mutants: .venv/installed
	$(BIN)/pytest -q -n auto -m mutants

test-web: web
	$(BIN)/pytest -q -n 2 -m web

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	for pack in $(PACKS); do $(BIN)/rulewright build $$pack -o build --check || exit 1; done

build: .venv/installed
	for pack in $(PACKS); do $(BIN)/rulewright build $$pack -o build || exit 1; done

# The workbench as static files. Needs Node.js and npm.
web: .venv/installed
	$(BIN)/python web/build.py build/web

bench: .venv/installed
	$(BIN)/python benchmarks/bench.py

FUZZ ?= formula query path placeholder log loader dice link chapter
FUZZ_SECONDS ?= 600

fuzz: .venv/installed
	$(BIN)/pip install --quiet --editable '.[fuzz]'
	status=0; for name in $(FUZZ); do $(BIN)/python fuzz/run.py $$name $(FUZZ_SECONDS) || status=1; done; exit $$status

# The README's pictures. Needs pdftoppm, from Poppler, and Chromium.
pictures: .venv/installed
	$(BIN)/rulewright build tronos -o .venv/pictures --to pdf,cards
	pdftoppm -png -singlefile -r 80 -f 10 .venv/pictures/tronos/reference.pdf docs/pictures/page
	pdftoppm -png -singlefile -r 80 -f 2 .venv/pictures/tronos/cards.pdf docs/pictures/cards
	$(BIN)/python docs/pictures/workbench.py

.venv/installed: pyproject.toml
	$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[dev,all]'
	touch $@
