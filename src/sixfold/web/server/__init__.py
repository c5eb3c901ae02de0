"""Serving the pages: sockets, network addresses, and the guard against other sites."""
