"""Principal components and clustering."""
