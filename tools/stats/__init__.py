"""`stats`: the club's figures, from records on a computer."""
