"""What people do with a case besides deciding its reply."""
