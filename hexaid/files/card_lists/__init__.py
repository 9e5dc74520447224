"""Lists of cards from a spreadsheet: their cells, their columns, and the card in each row."""

LIST_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
"""A workbook is not read, but it is told how it can be."""
