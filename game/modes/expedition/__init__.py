"""The Expedition: a run across three regions, with a build drafted on the way."""
