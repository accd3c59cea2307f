"""The `tallygrove` command."""
