"""Reading typed answers, and judging them."""
