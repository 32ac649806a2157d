PYTHON ?= python3
BIN := .venv/bin
WEB := pyodide_app/web

.PHONY: serve build test lint bench clean prerequisites

serve: .venv/.ready
	$(BIN)/mlwiki serve $(ARGS)

build: .venv/.ready
	$(BIN)/mlwiki build $(ARGS)

test: .venv/.ready $(WEB)/node_modules/.ready
	$(BIN)/python -m tests.support.chromium
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

lint: .venv/.ready $(WEB)/node_modules/.ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mlwiki check
	cd $(WEB) && npm run --silent check

bench: .venv/.ready
	$(BIN)/python -m tests.benchmarks $(ARGS)

clean:
	rm -rf site .cache

prerequisites:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || \
	  { echo "Install Python 3.11 or later, or name one: make PYTHON=python3.12"; exit 1; }
	@$(PYTHON) -c 'import ensurepip, venv' 2>/dev/null || \
	  { echo "Install Python's venv module (on Debian and Ubuntu: apt install python3-venv)."; exit 1; }
	@node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null || \
	  { echo "Install Node.js 20 or later, from https://nodejs.org/."; exit 1; }
	@command -v npm >/dev/null || { echo "Install npm, which comes with Node.js."; exit 1; }

# Each .ready is written last, so an interrupted set-up is done again.
.venv/.ready: pyproject.toml constraints.txt | prerequisites
	@echo "Installing the Python packages into .venv/"
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip --version >/dev/null 2>&1 || $(PYTHON) -m venv --clear .venv
	$(BIN)/python -m pip install --constraint constraints.txt --editable '.[dev]'
	touch $@

$(WEB)/node_modules/.ready: $(WEB)/package-lock.json | prerequisites
	@echo "Installing the web client's checkers"
	cd $(WEB) && npm ci --ignore-scripts --no-audit --no-fund
	touch $@
