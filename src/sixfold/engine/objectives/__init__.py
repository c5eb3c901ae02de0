"""What the sides of a battle on a hex map fight for, with reinforcements and withdrawal. These are all house rules."""
