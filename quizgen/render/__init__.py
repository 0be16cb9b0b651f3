"""Questions as terminal text, HTML and PDF."""
