"""Works out battles, routes, tables and the armies needed, as plain data."""
