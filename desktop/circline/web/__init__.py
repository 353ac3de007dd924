"""Guests in a browser. The host serves their page, and does all of their thinking.

    browser  <--WebSocket-->  site  <--pipe-->  connection, session  <--pipe-->  the room's host
                         (network thread)         (child process)              (network thread)

`site` guards the room's port and serves `files`. In the child, a `connection` is one socket, and a `session` is one
guest, who outlives their sockets. A session is an ordinary guest of the host with the desktop's presenter and tools:
`board` follows the pointer, and `screen` turns what there is to show into `messages`.
"""
