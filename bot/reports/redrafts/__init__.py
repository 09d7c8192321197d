"""What `sayso replay` found: gathered as plain data, and shown in a terminal or as a page."""
