"""The work behind the editor in the browser: its land, its checks, and what it opens."""
