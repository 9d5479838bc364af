PYTHON ?= python3
BIN := .venv/bin

.PHONY: site serve test lint benchmark reference pins

site: .venv/installed
	$(BIN)/claimbook build

serve: .venv/installed
	$(BIN)/claimbook serve

test: .venv/installed-dev
	$(BIN)/pytest -n auto

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

benchmark: .venv/installed-dev
	$(BIN)/python tests/benchmarks/against_peers.py

# Renews the JSON Schema and the manual's tables of fields, after a change to the records' models.
reference: .venv/installed
	$(BIN)/claimbook schema > ledger/claim.schema.json
	$(BIN)/python tests/field_tables.py

# Pins the newest versions that pyproject.toml allows.
pins:
	$(PYTHON) -m venv --clear build/pins
	build/pins/bin/pip install --quiet .
	{ echo "-e ."; build/pins/bin/pip freeze --exclude claimbook; } > requirements.txt
	build/pins/bin/pip install --quiet ".[dev]"
	{ echo "-r requirements.txt"; build/pins/bin/pip freeze --exclude claimbook | grep -vxFf requirements.txt; } > requirements-dev.txt

.venv/installed: requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11, 5) and "the pinned libraries need Python 3.11.5 or later: make PYTHON=python3.12")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -r requirements.txt
	touch $@

.venv/installed-dev: requirements-dev.txt .venv/installed
	$(BIN)/pip install --quiet -r requirements-dev.txt
	touch $@
