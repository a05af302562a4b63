"""The built-in bots' thinking, compiled with the engine. It sees a seat's window and no more."""
