## SPDX-License-Identifier: GPL-2.0-or-later
## This only drives Freeciv's own build system. doc/building.md has the map.

work = _freeciv
pristine = $(work)/pristine
patched = $(work)/patched
product = $(work)/product
scripts = $(srcdir)/scripts

freeciv_flags = --prefix=$(prefix) --disable-shared --enable-fcmp=no \
	--disable-ruledit --enable-sys-lua --enable-mapimg=no \
	"CC=$(CCACHE) $(CC)"

$(pristine)/fc_version:
	@$(PYTHON) $(scripts)/get_source.py --source "$(FREECIV_SOURCE)" $(pristine)
	@rm -rf $(patched) $(work)/stock-source

tree: $(pristine)/fc_version
	@$(PYTHON) $(scripts)/patch_tree.py apply $(pristine) $(patched)

server: tree
	@$(scripts)/build-freeciv $(patched) $(work)/release $(freeciv_flags) \
	  --disable-client "CFLAGS=$(CFLAGS)" $(FREECIV_CONFIGURE_FLAGS)
	@$(scripts)/assemble $(patched) $(work)/release/stage$(prefix) $(product)

all-local: server

patches:
	@$(PYTHON) $(scripts)/patch_tree.py refresh $(pristine) $(patched) --patch "$(PATCH)"

## The list lets "make uninstall" remove our files and no others.
manifest = $(DESTDIR)$(prefix)/share/freeciv/connectedvia-files.txt

install-exec-local:
	@if test -e "$(DESTDIR)$(prefix)/bin/freeciv-server" -o -d "$(DESTDIR)$(prefix)/share/freeciv/classic" \
	  && test ! -f "$(manifest)"; then \
	  echo "$(prefix) holds another Freeciv. Configure with another --prefix." >&2; exit 1; \
	fi
	$(MKDIR_P) "$(DESTDIR)$(prefix)/share/freeciv"
	(cd $(product) && find . -type f) >"$(manifest)"
	cp -R --remove-destination $(product)/. "$(DESTDIR)$(prefix)"

uninstall-local:
	@if test -f "$(manifest)"; then \
	  cd "$(DESTDIR)$(prefix)" && xargs -d '\n' rm -f <"$(manifest)" && rm "$(manifest)" \
	  && find share/freeciv -type d -empty -delete; \
	fi

deb: server
	@$(scripts)/make-deb $(product) $(prefix) $(VERSION)

series: $(pristine)/fc_version
	@$(PYTHON) -B $(scripts)/export_series.py $(pristine) $(work)/series

clean-local:
	rm -rf $(work)

## "server" and "patches" alone would name the targets above.
EXTRA_DIST = README.md NEWS.md quickstart common server/connectivity tools utility data demo doc \
	patches/series $(wildcard $(srcdir)/patches/*.patch) \
	scripts tests .ci .clang-format .clang-tidy .luacheckrc pyproject.toml

AM_DISTCHECK_CONFIGURE_FLAGS = $(FREECIV_SOURCE:%=--with-freeciv-source=%)

dist-hook:
	find $(distdir) -name __pycache__ -prune -exec rm -r {} +

include tests/tests.am

.PHONY: tree server patches deb series
