"""The screens: a folder, or one file, for each mode."""
