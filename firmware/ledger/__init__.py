"""The club's books: its roster, and the ladders that history comes to. No screens are here."""
