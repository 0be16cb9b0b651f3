"""Basics of statistical learning."""
