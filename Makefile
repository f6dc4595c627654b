# Thin calls of the `caterpillar` command, in an environment that they set up themselves.
# Every path is relative, so that the checkout may lie in a folder with a space in its name.

PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PIP := $(BIN)/python -m pip --disable-pip-version-check --quiet
RUN := $(BIN)/python -m caterpillar.tools

# Passes a variable on only if it was typed: many shells have a PORT of their own.
flag = $(if $(filter command line,$(origin $1)),$(if $($1),--$2 "$($1)"))
CHOICE = $(call flag,GAME,game) $(call flag,PLAYERS,players) $(call flag,SETTINGS,settings)
TOY = $(call flag,BOARD,board) $(CHOICE)

.PHONY: help play web bundle flash doctor self-test simulate test lint pictures

help:
	@echo "make play | web | bundle | flash | doctor | self-test | simulate | test | lint | pictures"
	@echo "with BOARD=, GAME=, PLAYERS=, PORT=, DRIVE=, SETTINGS=, GAMES= or SEED= where they apply"

play bundle: .venv/run
	@$(RUN) $@ $(TOY)

web doctor: .venv/run
	@$(RUN) $@ $(TOY) $(call flag,PORT,port)

flash: .venv/run
	@$(RUN) flash $(TOY) $(call flag,PORT,port) $(call flag,DRIVE,drive)

self-test: .venv/run
	@$(RUN) doctor --self-test $(TOY) $(call flag,PORT,port)

simulate: .venv/run
	@$(RUN) simulate $(CHOICE) $(call flag,GAMES,games) $(call flag,SEED,seed)

# Without Node.js, the tests that play on MicroPython skip.
test: .venv/test $(if $(shell npm --version 2>/dev/null),host_tests/wasm/node_modules)
	$(BIN)/python -m pytest --numprocesses auto --dist worksteal

lint: .venv/test .venv/lint
	$(BIN)/python -m ruff check .
	$(BIN)/python -m ruff format --check .
	$(BIN)/python -m mypy
	$(BIN)/python -m caterpillar.tools.build.typecheck

pictures: .venv/test
	$(BIN)/python -m caterpillar.tools.web.pictures docs/pictures

host_tests/wasm/node_modules: host_tests/wasm/package-lock.json
	@cd $(@D) && npm ci --silent

.venv/run: pyproject.toml constraints.txt
	@$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'Python 3.11 or later is needed. Name it as in: make PYTHON=python3.12')"
	@echo "Setting up .venv, once ..." >&2
	@$(PYTHON) -m venv .venv
	@$(PIP) install --constraint constraints.txt --editable . >&2
	@touch $@

.venv/test .venv/lint: .venv/run
	@$(PIP) install --constraint constraints.txt --editable ".[$(@F)]" >&2
	@touch $@
