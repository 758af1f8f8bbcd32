"""Battle effects. Each is a function that paints one moment, `t` from 0 to 1, and keeps no state."""
