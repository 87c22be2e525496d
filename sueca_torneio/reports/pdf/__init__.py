"""The PDF engine: pages, type and tables. It knows no tournament."""
