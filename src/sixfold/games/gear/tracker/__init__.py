"""The battle tracker: both forces' cards through a battle that is fought on a real table."""
