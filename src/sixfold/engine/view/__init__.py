"""What a seat is shown: boards and cards, the seat's view of a match, and replays."""
