"""The sources of what is in `assets/`, and the programs that make it from them."""
