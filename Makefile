PYTHON ?= python3
BOARD ?= pico-lcd13
CHIP ?= rp2040
BIN := .venv/bin
READY := .venv/ready

.PHONY: help setup run test lint coverage soak bench bench-import bench-page image test-slow test-image test-evenings deploy site release manual phone-picture art clean

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  make %-13s %s\n", $$1, $$2}' Makefile

setup: $(READY) ## Create .venv, with .venv/bin/tallygrove

$(READY): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable .
	@touch $@

.venv/ready-to-test: $(READY) tools/common/downloads.py
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[dev]'
	$(BIN)/python -m pip install --quiet --upgrade --target .venv/stubs micropython-rp2-stubs==1.29.0.post1
	$(BIN)/python -m tools.common.downloads
	@touch $@

run: $(READY) ## Open the handheld in a browser
	$(BIN)/tallygrove sim

test: lint ## Run the quick checks, which need no compiler
	$(BIN)/pytest -n auto --dist worksteal

test-slow: .venv/ready-to-test ## Run the long tests that need no compiler
	$(BIN)/pytest -n auto --dist worksteal -m slow

test-image: .venv/ready-to-test ## Build the images, and play them on an emulated Pico
	$(BIN)/python -c 'from tools.image import sources; sources.tree()'
	$(BIN)/pytest -n auto --dist worksteal -m 'image and not evening'

test-evenings: .venv/ready-to-test ## The longest games and the fullest club on an emulated Pico
	$(BIN)/python -c 'from tools.image import sources; sources.tree()'
	$(BIN)/pytest -n auto --dist worksteal -m evening

lint: .venv/ready-to-test ## Only ruff and the type checker
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --config-file tools/dev/mypy-device.ini
	$(BIN)/mypy

coverage: .venv/ready-to-test ## Branch coverage of core/ and firmware/, held to its floors
	$(BIN)/pytest -n auto --dist worksteal --cov=core --cov=firmware --cov-branch \
		--cov-report=json:build/coverage.json --cov-report=term-missing:skip-covered \
		-m 'not untraced' host_tests/core host_tests/contract host_tests/firmware \
		$(patsubst %,host_tests/tools/test_%.py,backups copies identity import transfer) \
		$(patsubst %,host_tests/tools/test_%.py,export import_sheets ranks_and_details) \
		$(patsubst %,host_tests/tools/test_%.py,club_model released_backups swapping)
	$(BIN)/python -m tools.dev.branch_coverage

soak: .venv/ready-to-test ## Every power cut, a million random keys, and 500 shared clubs
	$(BIN)/python -m tools.dev.rig.soak
	TALLYGROVE_CLUB_RUNS=500 $(BIN)/pytest -n auto --dist worksteal host_tests/tools/test_club_model.py

bench: .venv/ready-to-test ## Measure the image on the emulated Pico; writes build/bench.json
	$(BIN)/python -m tools.dev.bench

bench-import: .venv/ready-to-test ## Measure importing on this computer; needs Chromium and GNU time
	$(BIN)/python -m tools.dev.bench.importing

bench-page: .venv/ready-to-test ## Measure the page's start and taps on this computer; needs Chromium
	$(BIN)/python -m tools.dev.bench.page

image: $(READY) ## Build a UF2 in build/images: make image BOARD=pico-lcd13 [CHIP=rp2350]
	$(BIN)/tallygrove image --board '$(BOARD)' --chip '$(CHIP)'

deploy: $(READY) ## Install on a board: make deploy BOARD=pico-lcd13 [PORT=/dev/ttyACM0]
	$(BIN)/tallygrove deploy --board '$(BOARD)' $(if $(PORT),--port '$(PORT)')

site: $(READY) ## Build the simulator and any images as a static folder, build/site
	$(BIN)/python -m tools.sim.site build/site

release: $(READY) ## Build the page, every image, checksums and licences as build/release
	rm -rf build/release
	$(BIN)/python -m tools.dev.release build/release

manual: $(READY) ## Remake the manual's pictures and its table of options
	$(BIN)/python -m tools.dev.manual.screenshots
	$(BIN)/python -m tools.dev.manual.option_table

phone-picture: .venv/ready-to-test ## Remake the README's picture of a phone; needs Chromium
	$(BIN)/python -m tools.dev.manual.phone_picture

art: .venv/ready-to-test ## Remake the font tables, the sprites and the table of letters
	$(BIN)/python -m tools.dev.art
	$(BIN)/ruff format --quiet hal/fonts firmware core/club

clean: ## Remove everything that was built or fetched
	rm -rf .venv build
