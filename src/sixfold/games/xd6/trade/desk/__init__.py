"""What people do between scenes: the players' actions, and those of a person in the referee's seat."""
