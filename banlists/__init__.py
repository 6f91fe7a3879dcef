"""Dated lists: their history, importers, exporters and differences."""
