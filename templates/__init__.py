"""Page layouts, styles and fonts."""
