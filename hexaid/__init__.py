"""A hex-map aid for tabletop wargamers.

The public Python interface is `Hex`, `Line` and `trace` in `hexaid.geometry`. Everything else
is internal and may change.
"""

__version__ = "1.0.0"
