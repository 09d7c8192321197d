"""What every layer above shares: time, ids, text, values, errors and schemas."""
