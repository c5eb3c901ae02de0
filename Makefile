PYTHON ?= python3
BIN := .venv/bin
# The tests write thousands of saves. This skips the waits for the disk, which only a power cut would notice.
NO_SYNC := $(shell command -v eatmydata)

.PHONY: run test quick lint playthroughs schema bench ladder balance soak fuzz firefox kills installs screenshots

run: .venv/.run
	$(BIN)/sixfold

# Compiled first, or each of the tests' many servers would compile it again where Python writes no bytecode.
test: lint
	$(BIN)/python -m compileall -q src
	$(NO_SYNC) $(BIN)/pytest -q -n auto --dist worksteal

quick: lint
	$(BIN)/python -m tests.quick

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	DENO_NO_UPDATE_CHECK=1 $(BIN)/deno lint --quiet

playthroughs: .venv/.dev
	$(BIN)/python -m tests.playthroughs $(GAMES)

schema: .venv/.dev
	$(BIN)/python -m tests.schema

bench: .venv/.dev
	$(BIN)/python -m benchmarks

ladder: .venv/.dev
	$(BIN)/python -m benchmarks.ladder

balance: .venv/.dev
	$(BIN)/python -m benchmarks.balance $(CHECKS)

soak: .venv/.dev
	$(BIN)/python -m benchmarks.soak

fuzz: .venv/.dev
	SIXFOLD_FUZZ=25 $(NO_SYNC) $(BIN)/pytest -q -n auto tests/web/test_no_request_is_a_fault.py tests/test_conformance.py

firefox: .venv/.dev
	$(BIN)/python -m pip install -q --disable-pip-version-check 'websockets>=15'
	$(BIN)/python -m benchmarks.firefox

kills: .venv/.dev
	$(BIN)/python -m benchmarks.kills

screenshots: .venv/.dev
	$(BIN)/python -m tests.screenshots

installs: .venv/.run
	$(BIN)/python .ci/installs.py

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Sixfold needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install -q --disable-pip-version-check -c constraints.txt -e .
	touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install -q --disable-pip-version-check -c constraints.txt -e '.[dev]'
	touch $@ .venv/.run
