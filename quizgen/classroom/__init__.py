"""Worksheet sets, rosters, marking and export."""
