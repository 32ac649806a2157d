"""Learning from rewards: a grid world, Q-learning, and the exact answer to check it against."""
