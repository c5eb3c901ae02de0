"""Characters, robots and ships as their files hold them. Their own folders price and check them."""
