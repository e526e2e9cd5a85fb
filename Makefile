PYTHON ?= python3
export PATH := $(CURDIR)/.venv/bin:$(PATH)

.PHONY: run test benchmark install pins

run: install
	.venv/bin/dvc repro
	.venv/bin/python -m json.tool metrics/translation.json
	.venv/bin/python -m json.tool metrics/arguments.json
	.venv/bin/python -m json.tool metrics/chinese_ner.json
	.venv/bin/python -m json.tool metrics/coreference.json
	.venv/bin/python -m json.tool metrics/vietnamese_ner.json
	.venv/bin/python -m json.tool metrics/extraction.json
	.venv/bin/python -m json.tool metrics/own_types.json
	.venv/bin/python -m json.tool metrics/merging.json
	.venv/bin/crossevent extract data/sample/articles.csv -o data/merging/found.jsonl
	.venv/bin/crossevent merge data/merging/found.jsonl -o data/merging/events.csv
	@echo "The sample's happenings are in $(CURDIR)/data/merging/events.csv."
	@echo "To see what the models find, open $(CURDIR)/data/extraction/page.html in a browser."

test: install
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy
	.venv/bin/lint-imports --no-logo
	OMP_NUM_THREADS=1 .venv/bin/pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal -m "not sample"

# ARGS="crf --quick", say: docs/speed.md
benchmark: install
	.venv/bin/pip install --quiet --constraint requirements.txt --editable ".[benchmark]"
	.venv/bin/python -m benchmarks $(ARGS)

install: .venv/installed

.venv/installed: requirements.txt pyproject.toml
	test -x .venv/bin/pip || $(PYTHON) -m venv .venv
	.venv/bin/pip install --quiet --requirement requirements.txt --editable ".[pipeline,ray,serve,web,office,dev]"
	.venv/bin/crossevent fetch-parsers
	touch $@

# Pins what .venv holds. PyTorch's build (+cpu, say) and its GPU libraries are left to the machine.
pins:
	.venv/bin/pip freeze --exclude-editable | grep -vE '^(nvidia-|cuda-|triton|.._core_web_)' | sed 's/+.*//' > requirements.txt
