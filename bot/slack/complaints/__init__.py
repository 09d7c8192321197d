"""The cards and dialogs of complaints."""
