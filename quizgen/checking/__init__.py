"""Run questions over many seeds and report their faults."""
