"""Fits a Warden screen's blocks to its panels.

Layout is slow, so the blocks are laid out once to `measure` them. From that, `heights` estimates a
block's height at any width, `packing` arranges one panel, and `fitting` chooses the type sizes.
`typesetting` then lays out the result and checks it.
"""
