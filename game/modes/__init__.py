"""One headless session for each mode: what it offers, what is earned and scored, and what is saved."""
