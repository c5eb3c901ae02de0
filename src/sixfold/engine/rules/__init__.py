"""What a rule is written against: the Referee, prompts, scenes, events, tables and the Game contract."""
