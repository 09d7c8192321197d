"""Lists of requests and cases: App Home, and a case's history."""
