"""Playing together: who joins, a party and its result, and a mission for two."""
