# SPDX-License-Identifier: GPL-2.0-or-later
"""Make a ruleset on top of another, check that it loads, and play drawn cases on it."""
