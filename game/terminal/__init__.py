"""The game as a conversation: plain lines, numbered menus, nothing that a screen reader would trip on."""
