"""What every game at the table shares: its declaration, its menu, ties and the standings."""
