PYTHON ?= python3
BIN := .venv/bin

ifneq ($(wildcard ../shared/data),)
export YGO_MIRROR ?= $(abspath ../shared/data)
endif

.PHONY: run test lint benchmark pins

run: .venv/.installed
	exec $(BIN)/python manage.py serve $(ARGS)

test: .venv/.installed-dev lint
	$(BIN)/pytest --numprocesses 2 --dist loadfile $(ARGS)

# mypy loads the settings, which must not touch the user's own YGO_HOME.
lint: export YGO_HOME = .venv/lint-home
lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run

benchmark: .venv/.installed-dev
	$(BIN)/python -m benchmarks $(ARGS)

# Rewrites both requirements files from pyproject.toml. Needs uv.
COMPILE := uv pip compile --quiet pyproject.toml --universal --python-version 3.11 --no-header --no-annotate
pins:
	$(COMPILE) --output-file requirements.txt
	(echo "-r requirements.txt"; $(COMPILE) --extra dev -c requirements.txt | grep -vxFf requirements.txt) > requirements-dev.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Deckwright needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.installed: requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --requirement $<
	touch $@

.venv/.installed-dev: requirements-dev.txt .venv/.installed
	$(BIN)/python -m pip install --quiet --requirement $<
	touch $@
