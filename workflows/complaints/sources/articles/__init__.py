"""The files of a knowledge folder, and how each becomes passages. Nothing here knows the database."""
