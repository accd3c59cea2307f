"""What every game at the table shares: its session, its menu, the standings and the QR code."""
