"""The coach's compiled part: exact odds of whole campaigns, and the search for the best."""
