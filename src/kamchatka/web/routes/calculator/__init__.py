"""The calculator page, `/odds`, and the JSON route that it asks."""
