"""Operations: linked battles between two lasting forces, for any game on a hex map. All of it is `house`."""
