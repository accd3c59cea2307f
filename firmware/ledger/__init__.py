"""The ledger: the club's roster, and the ladders cached from history. It has no screens."""
