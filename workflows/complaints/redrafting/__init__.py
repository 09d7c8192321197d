"""Drafting past cases again, for `sayso replay`. Nothing here stores, posts or sends anything."""
