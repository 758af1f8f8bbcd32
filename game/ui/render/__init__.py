"""The only owner of surfaces and textures. Screens draw on a `Canvas`, and never know what is behind it."""
