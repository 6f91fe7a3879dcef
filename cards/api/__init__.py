"""The card routes of the API."""
