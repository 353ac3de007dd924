"""Making and measuring the computer players' model and pictograms. The app imports nothing from here."""
