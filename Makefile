# make serve    set up and serve; pass options as ARGS="--host 0.0.0.0"
# make quick    set up, then run the linters and the tests, without sweeps and those that need a browser, service or server
# make test     set up, then run every check and test; JOBS=1 runs one test at a time
# make bench    measure speed beside two baselines; ARGS="latency idle" runs only those rows
# make lint     style, types, import contracts and migrations
# make messages collect new interface strings into the Russian catalogue
# make screenshots  take the README's pictures again
# make lock     pin the dependencies that pyproject.toml names; ARGS=--upgrade takes newer ones

PYTHON ?= python3
JOBS ?= logical
BIN := .venv/bin
PYTEST := $(BIN)/pytest --numprocesses $(JOBS) --maxprocesses 8 --dist worksteal
ON_SQLITE := env -u DATABASE_URL -u REDIS_URL
ON_POSTGRESQL := $(BIN)/python -m tests.support.services
CATALOGUE := locale/ru/LC_MESSAGES/django
LOCK := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml

.PHONY: screenshots serve quick test bench lint messages lock
.NOTPARALLEL:
# The tests start Muster about a hundred times, and each start would compile it again.
unexport PYTHONDONTWRITEBYTECODE

serve: .venv/requirements.done $(CATALOGUE).mo
	$(BIN)/python manage.py serve $(ARGS)

quick: lint $(CATALOGUE).mo
	$(ON_SQLITE) $(PYTEST) -m "not (browser or service or server or sweep)"

test: lint $(CATALOGUE).mo
	.ci/install-packages
	$(ON_SQLITE) $(PYTEST)
	$(ON_POSTGRESQL) $(PYTEST) -m storage

bench: .venv/requirements-dev.done $(CATALOGUE).mo
	$(BIN)/python -m benchmarks $(ARGS)

lint: .venv/requirements-dev.done
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/djlint --check templates
	$(BIN)/mypy
	$(BIN)/lint-imports
	env -u DATABASE_URL $(BIN)/python manage.py makemigrations --check --dry-run --settings=tests.settings

messages: .venv/requirements.done
	$(BIN)/python manage.py makemessages --locale ru --no-location --no-obsolete --no-wrap --ignore tests

screenshots: .venv/requirements-dev.done $(CATALOGUE).mo
	$(BIN)/python -m docs.screenshots

lock: .venv/requirements-dev.done
	$(LOCK) --group checkout --output-file requirements.txt $(ARGS)
	$(LOCK) --group dev --output-file requirements-dev.txt $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Muster needs Python 3.11 or newer: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/%.done: %.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --requirement $<
	@touch $@

$(CATALOGUE).mo: $(CATALOGUE).po | .venv/requirements.done
	$(BIN)/python -c 'import polib; polib.pofile("$<").save_as_mofile("$@")'
