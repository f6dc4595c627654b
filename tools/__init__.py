"""The `caterpillar` command. Its flags are stable; the modules in here are not an API."""
