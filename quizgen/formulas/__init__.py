"""The statistics: pure functions on exact numbers. Each function is one step of hand work."""
