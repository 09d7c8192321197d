"""Opening cases from files."""
