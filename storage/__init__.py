"""Tables, migrations, the audit chain and the queues. All SQL lives here."""
