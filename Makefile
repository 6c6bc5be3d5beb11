# Every target sets up what it needs: system packages, a virtual environment, pinned dependencies.

PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
# pip compiles what it copies, and an editable install copies nothing.
COMPILE := $(BIN)/python -m compileall -q src
# One process for each core. tests/conftest.py groups the tests and puts them in order.
PYTEST := $(BIN)/pytest -n logical --maxprocesses 8 --dist loadgroup --no-loadscope-reorder

.PHONY: build quick test lint bench

build: .venv/has-build
	@scripts/ensure pango || echo "Going on without PDFs."
	$(BIN)/python build.py

quick: .venv/has-test
	$(PYTEST) -m "not slow"

test: .venv/has-test node_modules
	@scripts/ensure pango chromium firefox webkit git cjk-font
	npm run --silent test
	$(PYTEST)

lint: .venv/has-lint node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	npm run --silent lint

bench: .venv/has-bench .venv/peers
	@scripts/ensure pango chromium
	@$(COMPILE)
	$(BIN)/python bench/screen.py
	$(BIN)/python bench/handout.py
	$(BIN)/python bench/booklet.py
	$(BIN)/python bench/editions.py
	$(BIN)/python bench/entries.py
	$(BIN)/python bench/forecast.py
	$(BIN)/python bench/campaign.py
	$(BIN)/python bench/maps.py
	$(BIN)/python bench/my_screen.py
	PATH="$(CURDIR)/.venv/peers/bin:$(CURDIR)/.venv/hugo/bin:$$PATH" $(BIN)/python bench/sites.py

$(BIN)/python:
	@PYTHON="$(PYTHON)" scripts/ensure venv
	$(PYTHON) -m venv .venv

.venv/has-build: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e .
	@$(COMPILE)
	@touch $@

.venv/has-%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e ".[$*]"
	@$(COMPILE)
	@touch $@

node_modules: package-lock.json
	@scripts/ensure node
	npm ci --silent
	@touch $@

.venv/peers: | $(BIN)/python
	@scripts/ensure hugo
	$(PYTHON) -m venv $@
	$@/bin/pip install --quiet --disable-pip-version-check mkdocs-material==9.8.3
