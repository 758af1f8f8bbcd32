"""The painter of places: one module for each place, and the brushes they share."""
