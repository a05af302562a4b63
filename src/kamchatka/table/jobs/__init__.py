"""Costly work, kept from holding up other tables."""
