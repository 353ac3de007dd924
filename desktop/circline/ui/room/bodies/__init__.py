"""A widget for each way of arranging a page’s parts."""
