"""The screens around a battle: title, settings, preparation and result."""
