"""What only Tallygrove's own developers run. The installed package leaves this folder out."""
