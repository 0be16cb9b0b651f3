"""The study pages served on this computer."""
