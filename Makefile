# Each target installs what it needs, into .venv unless it says otherwise. Only Python 3.11 or newer has to be there.

NEW_ENOUGH := import sys; sys.exit(sys.version_info < (3, 11))
PYTHON ?= $(shell for name in python3 python3.14 python3.13 python3.12 python3.11; do \
	$$name -c '$(NEW_ENOUGH)' 2>/dev/null && echo $$name && break; done)
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable
FOLDERS := bot workflows storage client sandbox

.PHONY: demo test test-postgres test-adapters crash bench check links bytecode

demo: .venv/.has-sayso
	$(BIN)/sayso demo

test: .venv/.has-test bytecode
	$(BIN)/pytest --numprocesses auto --dist worksteal
	@echo "The framework adapters are tested apart: make test-adapters"

# `make test` tries storage and replicas on PostgreSQL too. This gives it to every test of the server.
test-postgres: .venv/.has-test bytecode
	$(BIN)/pytest --numprocesses auto --dist worksteal --postgres \
		tests/stories tests/bot/api tests/bot/mail tests/bot/slack tests/bot/reports tests/bot/imports \
		--deselect tests/stories/test_replicas.py --deselect tests/stories/test_replica_duties.py \
		--deselect tests/stories/test_demo.py

crash: .venv/.has-test bytecode
	$(BIN)/python tests/crash/campaign.py

bench: .venv/.has-test
	@$(INSTALL) '.[langgraph]' langgraph-checkpoint-sqlite
	$(BIN)/python benchmarks/cycle.py; first=$$?; $(BIN)/python benchmarks/serving.py --waiting 100000 && exit $$first

test-adapters: .venv-adapters/.has-frameworks
	.venv-adapters/bin/pytest tests/adapters

check: .venv/.has-check
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(MAKE) --no-print-directory test

# The tests start many processes. With PYTHONDONTWRITEBYTECODE set, each would compile the source again.
bytecode: | $(BIN)/pip
	@$(BIN)/python -m compileall -q $(FOLDERS)

# Without link support, git and zip files leave a small text file in each link's place.
links:
	@for folder in $(FOLDERS); do \
		test -d .pkg/sayso/$$folder || ln -sf ../../$$folder .pkg/sayso/$$folder || exit; done

$(BIN)/pip:
	@test -n "$(PYTHON)" || { echo "Sayso needs Python 3.11 or newer. Name yours: make PYTHON=/path/to/python"; exit 1; }
	$(PYTHON) -m venv .venv

.venv/.has-sayso: pyproject.toml constraints.txt | $(BIN)/pip links
	@echo "Installing Sayso into .venv"
	@$(INSTALL) '.[mcp]' && touch $@

.venv/.has-test: pyproject.toml constraints.txt | $(BIN)/pip links
	@echo "Installing Sayso and the test tools into .venv"
	@$(INSTALL) '.[test]' && touch .venv/.has-sayso $@

.venv/.has-check: pyproject.toml constraints.txt | $(BIN)/pip links
	@echo "Installing Sayso, the test tools and the checkers into .venv"
	@$(INSTALL) '.[test,check]' && touch .venv/.has-sayso .venv/.has-test $@

# The frameworks are large, and ADK needs older versions of some packages than constraints.txt names.
.venv-adapters/.has-frameworks: pyproject.toml tests/adapters/constraints.txt | $(BIN)/pip links
	@echo "Installing Sayso and the frameworks into .venv-adapters"
	@$(BIN)/python -m venv .venv-adapters
	@.venv-adapters/bin/python -m pip install --quiet --disable-pip-version-check \
		--constraint tests/adapters/constraints.txt --editable '.[test,adk,deepagents,langgraph,openai-agents]' \
		claude-agent-sdk langgraph-checkpoint-sqlite mcp-server-git
	@! command -v npm >/dev/null || npm install --silent --prefix .venv-adapters --no-save --no-package-lock \
		--no-audit --no-fund --ignore-scripts @modelcontextprotocol/sdk@1.32.2
	@touch $@
