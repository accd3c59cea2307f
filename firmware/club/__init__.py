"""The club's screens: who is playing, the people, the ladders and the best scores."""
