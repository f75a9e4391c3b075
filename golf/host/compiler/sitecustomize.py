"""Shipped in the page's standard library, where Python runs it first."""

import gc

gc.disable()  # nothing that start-up makes is garbage; start.js switches it on again
