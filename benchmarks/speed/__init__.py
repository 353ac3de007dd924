"""How fast and how light the real app is. Each figure is measured beside its baseline: see docs/measurements.md."""
