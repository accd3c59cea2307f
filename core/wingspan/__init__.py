"""Wingspan with the European and Oceania expansions: goals, nectar and the score sheet."""
