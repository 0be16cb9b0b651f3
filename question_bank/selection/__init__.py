"""Diagnostics, variable selection and shrinkage."""
