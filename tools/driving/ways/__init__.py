"""The ways to the screens that `screens` lists."""
