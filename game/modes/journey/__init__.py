"""The Journey, headless. A `Run` is immutable, commands make the next one, and the session saves each."""
