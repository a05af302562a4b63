"""Where each territory lies on the sheet, as one point."""
