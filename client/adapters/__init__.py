"""The private parts of the adapters, whose public modules are one folder up."""
